package stats

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/pgn"
)

// Unknown is the key for a value that a game lacks.
const Unknown = "?"

// Speed is a class of time control.
type Speed uint8

// The speeds, by the base time plus 40 increments.
const (
	UnknownSpeed   Speed = iota
	Ultrabullet          // under 30 seconds
	Bullet               // under 180
	Blitz                // under 480
	Rapid                // under 1,500
	Classical            // under 21,600
	Correspondence       // the rest
)

// String is the speed's name in lower case, or [Unknown].
func (s Speed) String() string {
	return [8]string{Unknown, "ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence", Unknown}[s&7]
}

// SpeedOf classes a game by the first period of its TimeControl tag.
func SpeedOf(g *pgn.Game) Speed {
	period, _, _ := bytes.Cut(bytes.TrimSpace(g.Tag("TimeControl")), []byte(":"))
	if string(period) == "-" {
		return Correspondence
	}
	period = bytes.TrimPrefix(period[bytes.IndexByte(period, '/')+1:], []byte("*"))
	first, second, hasIncrement := bytes.Cut(period, []byte("+"))
	base, ok := milliseconds(first)
	increment, incrementOK := milliseconds(second)
	if !ok || hasIncrement && !incrementOK {
		return UnknownSpeed
	}
	bounds := [...]int64{30, 180, 480, 1500, 21600}
	faster, _ := slices.BinarySearch(bounds[:], (base+40*increment)/1000+1)
	return Ultrabullet + Speed(faster)
}

func milliseconds(seconds []byte) (ms int64, ok bool) {
	whole, fraction, _ := bytes.Cut(seconds, []byte("."))
	n, ok := number(whole)
	ms = int64(n) * 1000
	for i, scale := 0, int64(100); i < len(fraction); i, scale = i+1, scale/10 {
		ms += int64(fraction[i]-'0') * scale
		ok = ok && fraction[i]-'0' < 10
	}
	return ms, ok
}

func number(digits []byte) (n int, ok bool) {
	for _, c := range digits {
		if c-'0' > 9 {
			return 0, false
		}
		n = n*10 + int(c-'0')
	}
	if len(digits) > 9 {
		return 0, false
	}
	return n, len(digits) > 0
}

// Ratings is the WhiteElo and BlackElo tags. A rating that is missing is 0.
func Ratings(g *pgn.Game) (white, black int) {
	white, _ = number(bytes.TrimSpace(g.Tag("WhiteElo")))
	black, _ = number(bytes.TrimSpace(g.Tag("BlackElo")))
	return white, black
}

var (
	bandStarts = [...]int{1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500, 2800}
	bandNames  = [...]string{
		"0-999", "1000-1199", "1200-1399", "1400-1599", "1600-1799", "1800-1999",
		"2000-2199", "2200-2499", "2500-2799", "2800+", Unknown,
	}
)

// RatingBand names the band of the players' mean rating, such as "2000-2199". It is
// [Unknown] unless both are rated.
func RatingBand(g *pgn.Game) string { return bandNames[bandOf(g)] }

func bandOf(g *pgn.Game) int {
	white, black := Ratings(g)
	if white == 0 || black == 0 {
		return len(bandNames) - 1
	}
	band, _ := slices.BinarySearch(bandStarts[:], (white+black)/2+1)
	return band
}

// Date is the Date tag, or UTCDate where that has no year. An unknown part is 0.
func Date(g *pgn.Game) (year, month, day int) {
	if year, month, day = parseDate(g.Tag("Date")); year == 0 {
		return parseDate(g.Tag("UTCDate"))
	}
	return year, month, day
}

func parseDate(text []byte) (year, month, day int) {
	text = bytes.TrimSpace(text)
	next := func(most int) int {
		end := 0
		for end < len(text) && text[end] != '.' && text[end] != '-' && text[end] != '/' && text[end] != ' ' {
			end++
		}
		n, _ := number(text[:end])
		if text = text[min(end+1, len(text)):]; n > most {
			return 0
		}
		return n
	}
	if year = next(9999); year < 1000 {
		return 0, 0, 0
	}
	if month = next(12); month == 0 {
		return year, 0, 0
	}
	return year, month, next(31)
}
