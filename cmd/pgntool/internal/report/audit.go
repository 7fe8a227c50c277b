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
func check(r Summable) error {
	var a Audit
	in := r.Head().Input
	a.AddsUp("the games read", in.Read, in.Kept, in.Filtered, in.Duplicates, in.Rejected)
	a.Within("the repaired games", in.Repaired, in.Kept)
	for _, games := range slices.Sorted(maps.Values(r.Head().Spellings)) {
		a.Within("the games of a spelling", games, in.Kept)
	}
	r.Check(&a)
	if a.fault != nil {
		return fmt.Errorf("its numbers cannot be true: %w", a.fault)
	}
	return nil
}

// Audit keeps the first fault that its tests of a report's numbers find.
type Audit struct{ fault error }

// Failed reports whether a fault was found.
func (a *Audit) Failed() bool { return a.fault != nil }

// Fail states a fault.
func (a *Audit) Fail(format string, args ...any) {
	if a.fault == nil {
		a.fault = fmt.Errorf(format, args...)
	}
}

// Place adds where the fault lies, if there is one.
func (a *Audit) Place(where ...string) {
	if a.fault != nil {
		a.fault = fmt.Errorf("in %q, %w", where, a.fault)
	}
}

// Within tests that n is from 0 to most.
func (a *Audit) Within(what string, n, most int64) {
	if n < 0 || n > most {
		a.Fail("%s are %d, which is not from 0 to %d", what, n, most)
	}
}

// AddsUp tests that a count is the sum of its parts.
func (a *Audit) AddsUp(what string, whole int64, parts ...int64) {
	a.Within(what, whole, mostCount)
	var sum int64
	for _, part := range parts {
		if part < 0 {
			a.Fail("a part of %s is %d", what, part)
		}
		sum = min(sum+min(part, mostCount), 2*mostCount)
	}
	if sum != whole {
		a.Fail("%s are %d, but their parts add up to %d", what, whole, sum)
	}
}

// Table tests that each of so many games is counted once.
func (a *Audit) Table(name string, whole int64, counts map[string]int64) {
	a.AddsUp("the games in "+name, whole, slices.Sorted(maps.Values(counts))...)
}

// Row tests the counts of a row.
func (a *Audit) Row(s stats.Tally) {
	a.AddsUp("the games", s.Games, s.White, s.Draws, s.Black, s.Unfinished)
	if s.Games == 0 {
		a.Fail("there is no game")
	}
	a.Ratings(s.RatedGames, s.Games, s.RatingSum)
}

// Ratings tests a sum of ratings against its games.
func (a *Audit) Ratings(ratedGames, games, sum int64) {
	a.Within("the rated games", ratedGames, games)
	if sum < ratedGames || sum > mostCount || ratedGames == 0 && sum != 0 {
		a.Fail("%d rated games cannot have a rating sum of %d", ratedGames, sum)
	}
}
