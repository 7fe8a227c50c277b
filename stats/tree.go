package stats

import (
	"iter"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// Tree accumulates the moves played from a position. Its memory grows with its rows.
type Tree struct {
	root     rules.Position
	depth    int
	games    int64
	branches branchTable
	// serial numbers the games that are added, from 1.
	serial    uint32
	candidate candidate
}

// NewTree follows the games that reach root, by any move order, for depth plies.
func NewTree(root rules.Position, depth int) *Tree {
	return &Tree{root: root, depth: max(depth, 0)}
}

// KeepExamples makes the rows name their best games. Call it before Add, which then
// allocates for a game that becomes an example.
func (t *Tree) KeepExamples() { t.candidate.isWanted = true }

// KeepRecords is [Tree.KeepExamples], and gives each example its [Record] too.
func (t *Tree) KeepRecords() {
	t.KeepExamples()
	t.candidate.needsRecord = true
}

// Add counts an accepted game, if it reaches the root.
func (t *Tree) Add(g *replay.Game) {
	start, found := g.Start.Find(g.Moves, &t.root)
	if !found {
		return
	}
	t.games++
	t.nextSerial()
	t.candidate.reset(g)
	ratings := ratingsOf(g)
	p := t.root
	moves := g.Moves[start:]
	for _, m := range moves[:min(len(moves), t.depth)] {
		b := t.branches.get(p.Key(), m)
		b.topRanks = topRanksOf(&p)
		p.Play(m)
		if b.lastSerial == t.serial {
			continue // the game repeats itself, and counts once
		}
		b.lastSerial = t.serial
		b.results[g.Result%pgn.Unfinished]++
		b.ratings.merge(ratings)
		t.candidate.offerTo(&b.examples)
	}
}

func (t *Tree) nextSerial() {
	t.serial++
	if t.serial != 0 {
		return
	}
	for _, b := range t.branches.all() { // after four billion games the numbers are used again
		b.lastSerial = 0
	}
	t.serial = 1
}

// Merge adds a tree with the same root and depth.
func (t *Tree) Merge(other *Tree) {
	t.games += other.games
	for _, more := range other.branches.all() {
		t.mergeBranch(more)
	}
}

// MergeRows adds what a tree with the same root and depth gave as its games and its rows, such as
// those of a stored report. A row is known by its From and Move, which must be legal.
func (t *Tree) MergeRows(games int64, rows iter.Seq[TreeRow]) {
	t.games += games
	for row := range rows {
		t.mergeBranch(new(row.branch()))
	}
}

func (t *Tree) mergeBranch(more *branch) {
	b := t.branches.get(more.from, more.move)
	b.topRanks = more.topRanks
	for result, games := range more.results {
		b.results[result] += games
	}
	b.ratings.merge(more.ratings)
	b.examples.merge(&more.examples)
}

// Games is how many games reached the root.
func (t *Tree) Games() int64 { return t.games }

// Len is the number of rows.
func (t *Tree) Len() int { return int(t.branches.count) }
