package export

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// layout is how a format writes rows.
type layout struct {
	start, between, end string
	appendCell          func(dst []byte, c *column, v value) []byte
}

// table turns games into rows, for one goroutine.
type table struct {
	*Plan
	layout
	row   row
	cells [][]byte // a game's cells, which all its moves share
}

func (t *table) appendGame(dst []byte, g *replay.Game) []byte {
	r := &t.row
	if r.Game = g; t.book != nil {
		r.opening = t.book.Classify(g)
	}
	for i, c := range t.columns {
		if !c.perMove {
			t.cells[i] = t.appendCell(t.cells[i][:0], c, c.get(r))
		}
	}
	if !t.perMove {
		return t.appendRow(dst)
	}
	board, comments := t.needs(needsBoard), t.needs(needsComments)
	r.ply, r.board = 0, g.Start
	for i, token := range g.Tokens {
		if token.Kind != pgn.Move {
			continue
		}
		if board {
			r.board.Play(g.Moves[r.ply])
		}
		r.ply, r.token = r.ply+1, token
		r.annotate(g.Tokens[i+1:], comments)
		dst = t.appendRow(dst)
	}
	return dst
}

func (t *table) appendRow(dst []byte) []byte {
	start := len(dst)
	dst = append(dst, t.start...)
	for i, c := range t.columns {
		if i > 0 {
			dst = append(dst, t.between...)
		}
		if c.perMove {
			dst = t.appendCell(dst, c, c.get(&t.row))
		} else {
			dst = append(dst, t.cells[i]...)
		}
	}
	if len(dst) == start {
		dst = append(dst, `""`...) // CSV readers skip an empty line
	}
	return append(dst, t.end...)
}
