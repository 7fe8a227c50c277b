package stats

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/pgn"
)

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

// RatingBands lists the bands, from the lowest.
func RatingBands() []string { return slices.Clone(bandNames[:len(bandNames)-1]) }

func bandOf(g *pgn.Game) int {
	white, black := Ratings(g)
	if white == 0 || black == 0 {
		return len(bandNames) - 1
	}
	band, _ := slices.BinarySearch(bandStarts[:], (white+black)/2+1)
	return band
}
