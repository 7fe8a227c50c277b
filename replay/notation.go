package replay

import (
	"math/bits"

	"github.com/pgntool/pgntool/rules"
)

// notation is a way to write moves. Every move that is not canonical SAN is read through one.
type notation interface {
	// resolve finds the move that token i stands for in r.position. If there is
	// none, it returns 0 and puts the kind and the reason into r.fault.
	resolve(r *reading, g *Game, i int) rules.Move
	// appendCorrections appends the legal moves that text could mean, but for one slip.
	appendCorrections(dst []correction, p *rules.Position, text []byte) []correction
	// doubt is how far a legal reading with a correction departs from the written captures and checks.
	doubt(r *reading, g *Game, c *correction) int
}

// playWritten is the slow path. It plays the move of token i and returns its SAN, or records the fault.
func (r *reading) playWritten(g *Game, i int) (rules.Move, uint64) {
	t := g.Tokens[i]
	r.fault = Diagnostic{Offset: t.Offset(), move: g.TokenText(t), ply: r.position.Ply(), board: r.position, onBoard: true}
	r.slowMoves++
	m := r.alphabet.notation.resolve(r, g, i)
	if m == 0 {
		r.failed = true
		r.faultToken = i
		return 0, 0
	}
	san := packSAN(&r.position, m)
	r.position.Play(m)
	r.respelt = true
	return m, san
}

func packSAN(p *rules.Position, m rules.Move) uint64 {
	var buffer [8]byte
	return pack(p.AppendSAN(buffer[:0], m))
}

// pack puts up to eight bytes into a number, the first byte lowest.
func pack(text []byte) (packed uint64) {
	for i, c := range text[:min(len(text), 8)] {
		packed |= uint64(c) << (8 * i)
	}
	return packed
}

func lastByteShift(packed uint64) uint { return uint(bits.Len64(packed|1)-1) & 56 }
