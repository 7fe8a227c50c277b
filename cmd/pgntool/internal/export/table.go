package export

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// layout is how a format writes rows.
type layout struct {
	start, between, end string
	appendCell          func(dst []byte, c *field.Field, v *value) []byte
}

// table turns games into rows, for one goroutine.
type table struct {
	*Plan
	layout
	row   *field.Row
	value value
	cells [][]byte // a game's cells, which all its moves share
}

func (t *table) appendGame(dst []byte) []byte {
	for i, c := range t.columns {
		if c.Stage != field.OnPly {
			t.cells[i] = t.appendCell(t.cells[i][:0], c, t.value.read(c, t.row))
		}
	}
	if !t.perMove {
		return t.appendRow(dst)
	}
	for i := range t.row.Game.Moves {
		t.row.Ply.Seek(i)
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
		if c.Stage == field.OnPly {
			dst = t.appendCell(dst, c, t.value.read(c, t.row))
		} else {
			dst = append(dst, t.cells[i]...)
		}
	}
	if len(dst) == start {
		dst = append(dst, `""`...) // CSV readers skip an empty line
	}
	return append(dst, t.end...)
}
