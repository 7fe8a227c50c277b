package export

import (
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
	for r.ply = range g.Plies() {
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
