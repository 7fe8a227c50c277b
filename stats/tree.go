package stats

import (
	"cmp"
	"slices"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// TreeRow is the games that played one move in one position.
type TreeRow struct {
	// Position is the first four fields of the FEN before the move.
	Position string `json:"position"`
	SAN      string `json:"san"`
	UCI      string `json:"uci"`
	Score
}

// Compare orders rows by position, and there the most played first.
func (r *TreeRow) Compare(other *TreeRow) int {
	return cmp.Or(cmp.Compare(r.Position, other.Position), cmp.Compare(other.Games, r.Games), cmp.Compare(r.SAN, other.SAN))
}

// Tree accumulates the moves played from a position. Its memory grows with its rows.
type Tree struct {
	root  rules.Position
	depth int
	games int64
	rows  map[edge]*branch
}

type edge struct {
	from rules.Key
	move rules.Move
}

type branch struct {
	Score
	lastGame int64 // so that a game that repeats a position counts once
}

// NewTree follows the games that reach root, by any move order, for depth plies.
func NewTree(root rules.Position, depth int) *Tree {
	return &Tree{root: root, depth: max(depth, 0), rows: map[edge]*branch{}}
}

// Add counts an accepted game, if it reaches the root.
func (t *Tree) Add(g *replay.Game) {
	start, found := g.Find(&t.root)
	if !found {
		return
	}
	t.games++
	p, moves := t.root, g.Moves[start:]
	for _, m := range moves[:min(len(moves), t.depth)] {
		if b := t.branch(edge{p.Key(), m}); b.lastGame != t.games {
			b.lastGame = t.games
			b.add(g.Result)
		}
		p.Play(m)
	}
}

func (t *Tree) branch(e edge) *branch {
	b := t.rows[e]
	if b == nil {
		b = &branch{}
		t.rows[e] = b
	}
	return b
}

// Merge adds a tree with the same root and depth.
func (t *Tree) Merge(other *Tree) {
	t.games += other.games
	for e, b := range other.rows {
		t.branch(e).Merge(b.Score)
	}
}

// Games is how many games reached the root.
func (t *Tree) Games() int64 { return t.games }

// Len is the number of rows.
func (t *Tree) Len() int { return len(t.rows) }

// Rows is the counts so far, in the order of [TreeRow.Compare].
func (t *Tree) Rows() []TreeRow {
	rows := make([]TreeRow, 0, len(t.rows))
	var text []byte
	for e, b := range t.rows {
		p := e.from.Position()
		text = p.AppendEPD(text[:0])
		epd := len(text)
		text = p.AppendSAN(text, e.move)
		san := len(text)
		text = p.AppendUCI(text, e.move)
		all := string(text)
		rows = append(rows, TreeRow{Position: all[:epd], SAN: all[epd:san], UCI: all[san:], Score: b.Score})
	}
	slices.SortFunc(rows, func(a, b TreeRow) int { return a.Compare(&b) })
	return rows
}
