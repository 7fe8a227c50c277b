package rules

import (
	"fmt"
	"math/bits"
)

// In Atomic a capture destroys the piece that takes, and all but pawns on the squares around. To destroy the
// enemy's king wins, even out of check. No move may destroy one's own, so kings that touch cannot be checked.

// Explodes reports whether the move is a capture of Atomic.
func (m Move) Explodes() bool { return m&oddFlag != 0 && m.Captured() != NoRole }

// A move has one bit for each neighbour of its target that explodes, so that it tells all that
// happens on the board. The bits are those of b2's neighbours, to where the blast is shifted.
const blastCentre = 9

func (p *Position) withExplosion(m Move) Move {
	blast := reach[White][King][m.To()] & p.Occupied() &^ (p.byRole[Pawn] | m.From().Bitboard())
	shifted := Bitboard(bits.RotateLeft64(uint64(blast), blastCentre-int(m.To())))
	return m | oddFlag | Move(gather(shifted, reach[White][King][blastCentre]))<<blastShift
}

func (m Move) withoutExplosion() Move { return m & (oddFlag - 1) }

// destroyed is the squares that an explosion leaves empty.
func (m Move) destroyed() Bitboard {
	shifted := spread(Bitboard(m>>blastShift), reach[White][King][blastCentre])
	blast := Bitboard(bits.RotateLeft64(uint64(shifted), int(m.To())-blastCentre))
	return blast | m.From().Bitboard() | m.victim().Bitboard()
}

func (p *Position) explode(m Move) {
	for s := range m.destroyed().All() {
		role, c := p.At(s)
		p.remove(c, s)
		p.castling &^= s.Bitboard() | rightsLost[c&1][role&7]
	}
	p.quiet = 0
	p.turn ^= 1
}

// shelter is where a side's king cannot be checked: in Atomic beside the other king, and anywhere once that is gone.
func (p *Position) shelter(c Color) Bitboard {
	switch {
	case p.variant != Atomic:
		return 0
	case p.pieces(c.Other(), King) == 0:
		return everySquare
	}
	return reach[White][King][p.kings[c&1^1]&63]
}

func (p *Position) atomicVerdict() verdict {
	if p.pieces(p.turn, King) == 0 {
		return winFor(p.turn.Other())
	}
	return playOn
}

func (p *Position) canWinAtomic(c Color) bool {
	ours, theirs := p.army(c), p.army(c.Other())
	switch both := ours | theirs; {
	case ours == 0:
		return false
	case theirs != 0:
		// The enemy's piece can explode beside its king, unless two bishops can never meet.
		return both != p.byRole[Bishop] || both.Count() > 2 || (both&DarkSquares).Count() != 1
	case ours == p.byRole[Knight]:
		return ours.Count() > 2
	}
	return several(ours) || p.byRole[Pawn]|p.byRole[Queen] != 0
}

func (p *Position) atomicFault() error {
	if p.pieces(p.turn.Other(), King) == 0 {
		return fmt.Errorf("%v has no king, but it is %v's move", p.turn.Other(), p.turn)
	}
	return nil
}

// explainExplosion is for a capture that has an offence.
func (p *Position) explainExplosion(m Move) string {
	king := p.kings[p.turn]
	switch {
	case m.Role() == King:
		return "a king cannot capture in Atomic, since it would explode"
	case m.destroyed().Has(king):
		return fmt.Sprintf("the explosion on %v would destroy %v's own king on %v", m.To(), p.turn, king)
	}
	left := m.Occupy(p.Occupied())
	return fmt.Sprintf("after the explosion on %v the king would be in check from %s", m.To(), p.attacker(king, p.byColor[p.turn^1]&left, left))
}
