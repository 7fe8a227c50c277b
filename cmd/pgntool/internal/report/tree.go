package report

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/stats"
)

// Tree is the report of tree.
type Tree struct {
	Header
	Root string `json:"root"`
	// Moves lead to the root, where --moves gave it.
	Moves string `json:"moves,omitempty"`
	Games int64  `json:"games"`
	// Rows come in the order of [stats.TreeRow.Compare], and can be read more than once.
	Rows iter.Seq[stats.TreeRow] `json:"-"`

	lacksDetails bool
}

// HasDetails reports whether a row's ratings and examples are known. The first release stored
// neither, and a mean or a best game of only some of the games would mislead.
func HasDetails(row *stats.TreeRow) bool {
	for range row.Examples() {
		return true
	}
	return false
}

func (t *Tree) check(a *audit) {
	a.within("the games that reach the root", t.Games, t.Input.Kept)
	for row := range t.Rows {
		if a.fault != nil {
			return
		}
		a.row(row.Score, row.RatedGames, row.RatingSum)
		a.within("the games", row.Games, t.Games)
		a.place(row.Position, row.SAN)
	}
}

type treeSum struct {
	Tree
	rows map[[2]string]*stats.TreeRow
}

func (t *Tree) newSum() bodySum {
	return &treeSum{Tree{Root: t.Root, Moves: t.Moves}, map[[2]string]*stats.TreeRow{}}
}

func (s *treeSum) add(r Report) error {
	added := r.(*Tree)
	if epdOf(added.Root) != epdOf(s.Root) {
		return fmt.Errorf("its root is %s, and that of those before is %s", added.Root, s.Root)
	}
	if added.hasBetterRootThan(&s.Tree) {
		s.Root, s.Moves = added.Root, added.Moves
	}
	s.Games += added.Games
	for row := range added.Rows {
		s.addRow(row)
	}
	return nil
}

// hasBetterRootThan chooses between ways to the same position: one with moves, and the shorter.
func (t *Tree) hasBetterRootThan(other *Tree) bool {
	if (t.Moves == "") != (other.Moves == "") {
		return t.Moves != ""
	}
	return cmp.Or(cmp.Compare(len(t.Moves), len(other.Moves)), cmp.Compare(t.Moves, other.Moves), cmp.Compare(t.Root, other.Root)) < 0
}

func (s *treeSum) addRow(row stats.TreeRow) {
	key := [2]string{row.Position, row.SAN}
	sum := s.rows[key]
	switch {
	case sum == nil:
		s.rows[key] = new(row)
	case HasDetails(sum) && HasDetails(&row):
		sum.MergeRow(row)
	default:
		*sum = stats.TreeRow{Position: sum.Position, SAN: sum.SAN, UCI: sum.UCI, Score: sum.Score}
		sum.Merge(row.Score)
	}
	s.lacksDetails = s.lacksDetails || !HasDetails(&row)
}

func (s *treeSum) total() Report {
	rows := slices.SortedFunc(maps.Values(s.rows), (*stats.TreeRow).Compare)
	s.Rows = func(yield func(stats.TreeRow) bool) {
		for _, row := range rows {
			if !yield(*row) {
				return
			}
		}
	}
	return &s.Tree
}

// epdOf is the first four fields of a FEN.
func epdOf(fen string) string {
	fields := strings.Fields(fen)
	return strings.Join(fields[:min(len(fields), 4)], " ")
}
