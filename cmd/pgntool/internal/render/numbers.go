package render

import (
	"fmt"
	"strconv"

	"github.com/pgntool/pgntool/stats"
)

// grouped is a number with commas between its thousands.
func grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// plural is a noun in the form that goes with a number.
func plural(n int64, noun string) string {
	switch {
	case n == 1:
		return noun
	case noun == "ply":
		return "plies"
	}
	return noun + "s"
}

// counted is "1 game" or "1,200 games".
func counted(n int64, noun string) string { return grouped(n) + " " + plural(n, noun) }

func share(part, whole int64) float64 {
	if whole <= 0 {
		return 0
	}
	return 100 * float64(part) / float64(whole)
}

func percent(part, whole int64) string { return fmt.Sprintf("%.1f%%", share(part, whole)) }

// points is a side's share of the points in finished games.
type points struct{ wins, draws, losses int64 }

func whitePoints(s stats.Score) points { return points{s.White, s.Draws, s.Black} }

func (p points) finished() int64 { return p.wins + p.draws + p.losses }

// Share is in percent.
func (p points) Share() float64 { return share(2*p.wins+p.draws, 2*p.finished()) }

// String is "" if no game was finished.
func (p points) String() string {
	if p.finished() == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f%%", p.Share())
}

// meanRating is "" if no game has both ratings.
func meanRating(ratedGames, ratingSum int64) string {
	if ratedGames <= 0 {
		return ""
	}
	return strconv.FormatInt((ratingSum+ratedGames)/(2*ratedGames), 10)
}
