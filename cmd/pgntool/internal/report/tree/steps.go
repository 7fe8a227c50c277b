package tree

import (
	"regexp"
	"sync"

	"github.com/pgntool/pgntool/rules"
)

// stepTable tells a page what moves do to the board, so that it needs no rules of chess.
// Games have most steps in common, so each is listed once and named by its index.
type stepTable struct {
	// Steps has texts such as "exd6 e5d6 d5.e5.d6P": the SAN, the squares to mark, and each square that changes with what it then holds.
	// Pockets or a count of checks follow as in a FEN, where the variant has them.
	Steps []string `json:"steps"`

	indexes map[string]int
	text    []byte
}

// play makes a move, and returns the index of its step.
func (t *stepTable) play(p *rules.Position, m rules.Move) int {
	before := *p
	p.Play(m)
	t.text = appendStep(t.text[:0], &before, p, m)
	index, listed := t.indexes[string(t.text)]
	if !listed {
		if t.indexes == nil {
			t.indexes = map[string]int{}
		}
		index = len(t.Steps)
		t.Steps = append(t.Steps, string(t.text))
		t.indexes[t.Steps[index]] = index
	}
	return index
}

func appendStep(dst []byte, before, after *rules.Position, m rules.Move) []byte {
	dst = append(before.AppendSAN(dst, m), ' ')
	if !m.IsNull() {
		dst = append(append(dst, m.From().String()...), m.Destination().String()...)
	}
	dst = append(dst, ' ')
	for square := range changedSquares(before, after).All() {
		dst = append(append(dst, square.String()...), letterOf(after.At(square)))
	}
	if !after.Variant().IsOrdinary() {
		dst = append(append(dst, ' '), reservesIn().Find(after.AppendEPD(nil))...)
	}
	return dst
}

var reservesIn = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[.*\]|\d\+\d`) })

func changedSquares(before, after *rules.Position) rules.Bitboard {
	changed := before.ByColor(rules.White) ^ after.ByColor(rules.White)
	for role := rules.Pawn; role <= rules.King; role++ {
		changed |= before.ByRole(role) ^ after.ByRole(role)
	}
	return changed
}

// letterOf is a piece as a FEN has it, or a dot for none.
func letterOf(role rules.Role, color rules.Color) byte {
	if color == rules.White {
		return ".PNBRQK"[role]
	}
	return ".pnbrqk"[role]
}
