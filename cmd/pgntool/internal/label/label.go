// Package label names the group that a game falls into, for --split-by and split --by.
package label

import (
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// Func appends a game's label, which is stats.Unknown if the game lacks the value.
type Func func(dst []byte, g *replay.Game) []byte

// Speed labels by the class of time control.
func Speed(dst []byte, g *replay.Game) []byte { return append(dst, stats.SpeedOf(&g.Game).String()...) }

// Rating labels by the band of the players' mean rating.
func Rating(dst []byte, g *replay.Game) []byte { return append(dst, stats.RatingBand(&g.Game)...) }

// Year labels as "2024".
func Year(dst []byte, g *replay.Game) []byte {
	year, _, _ := stats.Date(&g.Game)
	if year == 0 {
		return append(dst, stats.Unknown...)
	}
	return strconv.AppendInt(dst, int64(year), 10)
}

// Month labels as "2024-06".
func Month(dst []byte, g *replay.Game) []byte {
	year, month, _ := stats.Date(&g.Game)
	if month == 0 {
		return append(dst, stats.Unknown...)
	}
	return append(strconv.AppendInt(dst, int64(year), 10), '-', '0'+byte(month/10), '0'+byte(month%10))
}

// Colour labels by the side of the player that the matcher looks for. It belongs to the matcher's goroutine.
func Colour(matcher *filter.Matcher) Func {
	return func(dst []byte, g *replay.Game) []byte {
		if matcher.PlaysWhite(g) {
			return append(dst, "white"...)
		}
		return append(dst, "black"...)
	}
}

// ECO labels by the opening that the moves reach.
func ECO(book *stats.Book) Func {
	return func(dst []byte, g *replay.Game) []byte {
		if o := book.Classify(g); o != nil {
			return append(dst, o.ECO...)
		}
		return append(dst, stats.Unknown...)
	}
}

// Tag labels by a tag's value.
func Tag(name string) Func {
	return func(dst []byte, g *replay.Game) []byte {
		value := g.Tag(name)
		if name == "Result" {
			return append(dst, g.Result.String()...)
		} else if len(value) == 0 {
			return append(dst, stats.Unknown...)
		}
		return append(dst, value...)
	}
}
