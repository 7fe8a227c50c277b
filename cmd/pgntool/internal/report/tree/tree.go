// Package tree is the report of the command tree: the moves from a position. It is also written as a repertoire or a book.
package tree

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// Kind is the report of tree.
var Kind = &report.Kind{
	Name: "tree", Reads: []string{"mean_elo"}, TakesMinGames: true, Decode: decode,
	OwnFormats: []report.Format{{Name: "pgn", Write: writeRepertoire}, {Name: "polyglot", Write: writePolyglot}},
}

// tree is the report, with the fields of its JSON.
type tree struct {
	report.Header
	origin
	Games int64 `json:"games"`
	// GamesByColour and rowsByColour are those in which the player of --player has White, and Black. Both can be nil.
	GamesByColour []int64 `json:"games_by_colour,omitempty"`
	// Rows can be read more than once. Those of a counter or a sum come in the order of [stats.TreeRow.Compare].
	Rows iter.Seq[stats.TreeRow] `json:"-"`

	rowsByColour []iter.Seq[stats.TreeRow]
	// allGames is in the order of [stats.Example.Compare]. It is empty unless it has every game.
	allGames []*stats.Example

	// counted is what Rows come from. A stored report has none, since only its sum is written.
	counted      *stats.Tree
	lacksDetails bool
}

func newTree(from origin, c *counts) *tree {
	t := &tree{origin: from, Games: c.all.Games(), Rows: ahead(c.all.All()), counted: c.all}
	for _, side := range c.byColour {
		t.GamesByColour = append(t.GamesByColour, side.Games())
		t.rowsByColour = append(t.rowsByColour, side.All())
	}
	if int64(len(c.games)) == t.Games {
		t.allGames = slices.SortedFunc(slices.Values(c.games), (*stats.Example).Compare)
	}
	return t
}

func (t *tree) depth() int {
	plies, _ := strconv.Atoi(strings.Join(t.Options["depth"], ""))
	return plies
}

// NeedsDepth reports whether a format is of little use with one ply.
func NeedsDepth(format string) bool {
	return slices.Contains([]string{"html", "pgn", "polyglot"}, format)
}

// IsTooShallow reports whether r is a tree of one ply, where a format needs more.
func IsTooShallow(r report.Report, format string) bool {
	t, isTree := r.(*tree)
	return isTree && t.depth() == 1 && NeedsDepth(format)
}

// hasDetails reports whether a row's ratings and examples are known. The first release stored
// neither, and a mean or a best game of only some of the games would mislead.
func hasDetails(row *stats.TreeRow) bool {
	for range row.Examples() {
		return true
	}
	return false
}

func (t *tree) Check(a *report.Audit) {
	a.Within("the games that reach the root", t.Games, t.Input.Kept)
	checkRows(a, t.Rows, t.Games)
	left := t.Games
	for side, games := range t.GamesByColour {
		a.Within("the games with one colour", games, left)
		checkRows(a, t.rowsByColour[side], games)
		left -= games
	}
	if listed := int64(len(t.allGames)); listed > 0 && listed != t.Games {
		a.Fail("%d games reach the root, but all_games has %d", t.Games, listed)
	}
}

func checkRows(a *report.Audit, rows iter.Seq[stats.TreeRow], games int64) {
	for row := range rows {
		if a.Failed() {
			return
		}
		a.Row(row.Tally)
		a.Within("the games", row.Games, games)
		a.Place(row.Position, row.SAN)
	}
}

// noGames says why the tree counts no game, or is "".
func (t *tree) noGames() string {
	if t.Input.Kept > 0 && t.Games == 0 {
		return "No selected game reaches the position that the tree starts from."
	}
	return t.NoGames()
}

// leftOut tells of the selected games that the tree does not count, or is "".
func (t *tree) leftOut() string {
	if t.Games == 0 || t.Games == t.Input.Kept {
		return ""
	}
	return fmt.Sprintf("This leaves out %s that started elsewhere, and never reached the position that the tree starts from.", render.Counted(t.Input.Kept-t.Games, "game"))
}
