package stats

import (
	"iter"
	"slices"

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
	// examples is by the number of the branch, and ends after the last that has any.
	examples paged[examples]
	lookups  []lookup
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
	moves := g.Moves[start:]
	for _, found := range t.follow(moves[:min(len(moves), t.depth)]) {
		b := t.branches.at(found.number)
		if b.lastSerial == t.serial {
			continue // the game repeats itself, and counts once
		}
		b.lastSerial = t.serial
		b.results[g.Result%pgn.Unfinished]++
		b.ratings.merge(ratings)
		if t.candidate.isWanted {
			t.candidate.offerTo(t.examplesToChange(found.number))
		}
	}
}

// follow finds the branch of each move of a line from the root.
func (t *Tree) follow(moves []rules.Move) []lookup {
	t.lookups = slices.Grow(t.lookups[:0], len(moves))[:len(moves)]
	p := t.root
	for i, m := range moves {
		t.lookups[i].from = p.Key()
		t.lookups[i].move = m
		p.Play(m)
	}
	t.branches.find(t.lookups)
	return t.lookups
}

func (t *Tree) examplesOf(number uint32) examples {
	if !t.examples.has(number) {
		return examples{}
	}
	return *t.examples.at(number)
}

func (t *Tree) examplesToChange(number uint32) *examples {
	t.examples.extendTo(number)
	return t.examples.at(number)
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
	var batch [32]lookup
	for first := uint32(1); first <= other.branches.count; first += uint32(len(batch)) {
		lookups := batch[:min(len(batch), int(other.branches.count-first)+1)]
		for i := range lookups {
			more := other.branches.at(first + uint32(i))
			lookups[i].from = more.from
			lookups[i].move = more.move
		}
		t.branches.find(lookups)
		for i := range lookups {
			number := first + uint32(i)
			t.mergeBranch(lookups[i].number, other.branches.at(number), other.examplesOf(number))
		}
	}
}

// Reset forgets all games, and keeps the memory for those to come.
func (t *Tree) Reset() {
	t.games = 0
	t.branches.reset()
	for _, page := range t.examples.pages {
		clear(page[:])
	}
}

// MergeRows adds what a tree with the same root and depth gave as its games and its rows, such as
// those of a stored report. A row is known by its From and Move, which must be legal.
func (t *Tree) MergeRows(games int64, rows iter.Seq[TreeRow]) {
	t.games += games
	for row := range rows {
		lookups := []lookup{{from: row.From, move: row.Move}}
		t.branches.find(lookups)
		t.mergeBranch(lookups[0].number, new(row.counts()), row.examples)
	}
}

func (t *Tree) mergeBranch(number uint32, more *branch, moreExamples examples) {
	b := t.branches.at(number)
	for result := range b.results {
		b.results[result] += more.results[result]
	}
	b.ratings.merge(more.ratings)
	if moreExamples[0] != nil {
		t.examplesToChange(number).merge(&moreExamples)
	}
}

// Games is how many games reached the root.
func (t *Tree) Games() int64 { return t.games }

// Len is the number of rows.
func (t *Tree) Len() int { return int(t.branches.count) }
