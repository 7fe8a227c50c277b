package tag

import (
	"bytes"
	"slices"
)

// Ratings is the WhiteElo and BlackElo tags. A rating that is missing is 0.
func Ratings(tags Set) (white, black int) {
	white, _ = ParseRating(tags.Tag("WhiteElo"))
	black, _ = ParseRating(tags.Tag("BlackElo"))
	return white, black
}

// ParseRating reads a rating, or gives 0. The text is readable if it is a whole number,
// or says that there is no rating, as "?", "-" and "0" do.
func ParseRating(text []byte) (rating int, readable bool) {
	if rating, readable = number(text); readable || len(text) == 0 { // as nearly all are written
		return rating, true
	}
	rating, readable = number(bytes.TrimSpace(text))
	return rating, readable || IsBlankOrDash(bytes.Trim(text, "0"))
}

// Band is a class of ratings. The bands count from 0, the lowest, up to [UnknownBand].
type Band uint8

// UnknownBand is that of a game in which a player has no rating.
const UnknownBand = Band(len(bandStarts) + 1)

var (
	bandStarts = [...]int{1000, 1200, 1400, 1600, 1800, 2000, 2200, 2500, 2800}
	bandNames  = [...]string{
		"0-999", "1000-1199", "1200-1399", "1400-1599", "1600-1799", "1800-1999",
		"2000-2199", "2200-2499", "2500-2799", "2800+", Unknown,
	}
)

// String names the band, as in "2000-2199", or is [Unknown].
func (b Band) String() string { return bandNames[min(b, UnknownBand)] }

// BandOf is the band of the players' mean rating.
func BandOf(tags Set) Band {
	white, black := Ratings(tags)
	if white == 0 || black == 0 {
		return UnknownBand
	}
	band, _ := slices.BinarySearch(bandStarts[:], (white+black)/2+1)
	return Band(band)
}
