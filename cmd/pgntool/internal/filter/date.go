package filter

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// period is the first and last day that a date with unknown parts can be, as YYYYMMDD.
type period struct{ first, last int }

func periodOf(year, month, day int) period {
	return period{
		first: year*10000 + cmp.Or(month, 1)*100 + cmp.Or(day, 1),
		last:  year*10000 + cmp.Or(month, 12)*100 + cmp.Or(day, lastDay(year, cmp.Or(month, 12))),
	}
}

func lastDay(year, month int) int {
	return time.Date(year, time.Month(month+1), 0, 0, 0, 0, 0, time.UTC).Day()
}

func parsePeriod(value string) (period, error) {
	value = strings.NewReplacer(".", "-", "/", "-").Replace(value)
	for parts, layout := range []string{"2006", "2006-1", "2006-1-2"} {
		if t, err := time.Parse(layout, value); err == nil {
			known := [3]int{t.Year(), int(t.Month()), t.Day()}
			clear(known[parts+1:])
			return periodOf(known[0], known[1], known[2]), nil
		}
	}
	return period{}, errors.New("write a date as 2024, 2024-06 or 2024.06.30")
}

// A game dated only by its year or month matches if all of that lies within the bound.
func dateBound(value string, within func(played, bound period) bool) (test, error) {
	bound, err := parsePeriod(value)
	return func(_ *Matcher, g *replay.Game) bool {
		year, month, day := stats.Date(&g.Game)
		return year > 0 && within(periodOf(year, month, day), bound)
	}, err
}

func parseSince(value string, _ *Selection) (test, error) {
	return dateBound(value, func(played, bound period) bool { return played.first >= bound.first })
}

func parseUntil(value string, _ *Selection) (test, error) {
	return dateBound(value, func(played, bound period) bool { return played.last <= bound.last })
}
