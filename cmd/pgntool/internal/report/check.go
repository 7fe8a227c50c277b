package report

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pgntool/pgntool/stats"
)

// mostCount is the largest number that every reader of JSON holds exactly. It leaves room to add without overflow.
const mostCount = 1 << 53

// check says why the numbers of a report cannot all be true.
func check(r Report) error {
	var a audit
	in := r.Head().Input
	a.addsUp("the games read", in.Read, in.Kept, in.Filtered, in.Duplicates, in.Rejected)
	a.within("the repaired games", in.Repaired, in.Kept)
	r.check(&a)
	if a.fault != nil {
		return fmt.Errorf("its numbers cannot be true: %w", a.fault)
	}
	return nil
}

// audit keeps the first fault that its tests find.
type audit struct{ fault error }

func (a *audit) fail(format string, args ...any) {
	if a.fault == nil {
		a.fault = fmt.Errorf(format, args...)
	}
}

// place adds where the fault lies, if there is one.
func (a *audit) place(where ...string) {
	if a.fault != nil {
		a.fault = fmt.Errorf("in %q, %w", where, a.fault)
	}
}

func (a *audit) within(what string, n, most int64) {
	if n < 0 || n > most {
		a.fail("%s are %d, which is not from 0 to %d", what, n, most)
	}
}

func (a *audit) addsUp(what string, whole int64, parts ...int64) {
	a.within(what, whole, mostCount)
	var sum int64
	for _, part := range parts {
		if part < 0 {
			a.fail("a part of %s is %d", what, part)
		}
		sum = min(sum+min(part, mostCount), 2*mostCount)
	}
	if sum != whole {
		a.fail("%s are %d, but their parts add up to %d", what, whole, sum)
	}
}

func (a *audit) table(name string, whole int64, counts map[string]int64) {
	a.addsUp("the games in "+name, whole, slices.Sorted(maps.Values(counts))...)
}

// row tests the counts that rows of openings and trees share.
func (a *audit) row(s stats.Score, ratedGames, ratingSum int64) {
	a.addsUp("the games", s.Games, s.White, s.Draws, s.Black, s.Unfinished)
	if s.Games == 0 {
		a.fail("there is no game")
	}
	a.ratings(ratedGames, s.Games, ratingSum)
}

func (a *audit) ratings(ratedGames, games, sum int64) {
	a.within("the rated games", ratedGames, games)
	if sum < ratedGames || sum > mostCount || ratedGames == 0 && sum != 0 {
		a.fail("%d rated games cannot have a rating sum of %d", ratedGames, sum)
	}
}
