package tree

import (
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

type sum struct {
	origin origin
	counts counts
	// bare is the rows to which some report added games without their details.
	bare map[rowKey]bool
}

type rowKey struct {
	from rules.Key
	move rules.Move
}

func (t *tree) NewSum(func() *stats.Book) report.Sum {
	empty := func() *stats.Tree { return stats.NewTree(t.root.Position, t.depth()) }
	s := &sum{t.origin, counts{all: empty()}, map[rowKey]bool{}}
	for range t.GamesByColour {
		s.counts.byColour = append(s.counts.byColour, empty())
	}
	return s
}

func (s *sum) Add(r report.Summable) error {
	added := r.(*tree)
	if added.Variant != s.origin.Variant {
		return fmt.Errorf("it is a tree of %s, and those before are of %s", added.Variant.Title(), s.origin.Variant.Title())
	}
	if added.root.Position.Key() != s.origin.root.Position.Key() {
		return fmt.Errorf("its root is %s, and that of those before is %s", added.FEN, s.origin.FEN)
	}
	if added.isBetterThan(&s.origin) {
		s.origin = added.origin
	}
	s.counts.all.MergeRows(added.Games, added.Rows)
	s.counts.list(added.allGames)
	if added.GamesByColour == nil {
		s.counts.byColour = nil // they would be true of only some games
	}
	for side, t := range s.counts.byColour {
		t.MergeRows(added.GamesByColour[side], added.rowsByColour[side])
	}
	for row := range added.Rows {
		if !hasDetails(&row) {
			s.bare[rowKey{row.From, row.Move}] = true
		}
	}
	return nil
}

func (s *sum) Total() report.Summable {
	total := newTree(s.origin, &s.counts)
	total.lacksDetails = len(s.bare) > 0
	all := total.Rows
	total.Rows = func(yield func(stats.TreeRow) bool) {
		for row := range all {
			if s.bare[rowKey{row.From, row.Move}] {
				row = withoutDetails(&row)
			}
			if !yield(row) {
				return
			}
		}
	}
	return total
}

func withoutDetails(row *stats.TreeRow) stats.TreeRow {
	return stats.TreeRow{Position: row.Position, SAN: row.SAN, UCI: row.UCI, From: row.From, Move: row.Move, Tally: stats.Tally{Score: row.Score}}
}

func (t *tree) MergeWarnings() []string {
	if t.lacksDetails {
		return []string{"Some moves have no ratings or examples, since an earlier release counted some of their games without them."}
	}
	return nil
}
