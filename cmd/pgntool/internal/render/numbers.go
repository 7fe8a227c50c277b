package render

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/stats"
)

// Grouped is a number with commas between its thousands.
func Grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Counted is "1 game" or "1,200 games".
func Counted(n int64, noun string) string { return Grouped(n) + " " + console.Noun(n, noun) }

func share(part, whole int64) float64 {
	if whole <= 0 {
		return 0
	}
	return 100 * float64(part) / float64(whole)
}

// Percent is a share, to one decimal.
func Percent(part, whole int64) string { return fmt.Sprintf("%.1f%%", share(part, whole)) }

// Points is a side's share of the points in finished games.
type Points struct{ Wins, Draws, Losses int64 }

// WhitePoints is White's share.
func WhitePoints(s stats.Score) Points { return Points{s.White, s.Draws, s.Black} }

func (p Points) finished() int64 { return p.Wins + p.Draws + p.Losses }

// Share is in percent.
func (p Points) Share() float64 { return share(2*p.Wins+p.Draws, 2*p.finished()) }

// String is "" if no game was finished.
func (p Points) String() string {
	if p.finished() == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f%%", p.Share())
}

// MeanRating is "" if no game has both ratings.
func MeanRating(t stats.Tally) string {
	if t.RatedGames <= 0 {
		return ""
	}
	return strconv.FormatInt((t.RatingSum+t.RatedGames)/(2*t.RatedGames), 10)
}

// LeadingNumber ranks a number, a band such as "1000-1199" or "2800+", or a decade.
func LeadingNumber(key string) int64 {
	if key == tag.Unknown {
		return math.MaxInt64
	}
	start, _, _ := strings.Cut(strings.TrimRight(key, "+s"), "-")
	n, _ := strconv.ParseInt(start, 10, 64)
	return n
}
