package rules

import "slices"

// This file and variantend.go lead from the questions that any position answers to the file of each variant.
// They switch where an interface might be expected, since a call through one would move every position to the heap.

// offence is why a piece may not make a move that it could reach.
type offence uint8

const (
	noOffence offence = iota
	leavesCheck
	destroysOwnKing
	declinesCapture
	checksInRace
)

// appendVariantMoves is appendMoves for a variant.
func (p *Position) appendVariantMoves(dst []Move, pieces, targets Bitboard, onlyLegal bool) []Move {
	first := len(dst)
	dst = p.appendChessMoves(dst, pieces, targets, false)
	switch p.variant {
	case Antichess:
		dst = addKingPromotions(dst, first)
	case Horde:
		dst = p.appendRearguardLeaps(dst, pieces, targets)
	}
	kept := dst[:first]
	for _, m := range dst[first:] {
		if m = p.inVariant(m); !onlyLegal || p.offenceOf(m) == noOffence {
			kept = append(kept, m)
		}
	}
	return kept
}

// inVariant is a move of chess as the variant plays it.
func (p *Position) inVariant(m Move) Move {
	if p.variant == Atomic && m.Captured() != NoRole {
		return p.withExplosion(m)
	}
	return m
}

// offenceOf judges a move of a variant that is neither castling nor a drop.
func (p *Position) offenceOf(m Move) offence {
	after := *p
	after.playInVariant(m)
	return p.offenceGiven(m, &after)
}

func (p *Position) offenceGiven(m Move, after *Position) offence {
	switch {
	case p.variant == Antichess && m.Captured() == NoRole && p.capturers() != 0:
		return declinesCapture
	case p.variant == Atomic && after.pieces(p.turn, King) == 0:
		return destroysOwnKing
	case after.isChecked(p.turn):
		return leavesCheck
	case p.variant == RacingKings && after.inCheck:
		return checksInRace
	}
	return noOffence
}

// isLegalInVariant is IsLegal for a variant.
func (p *Position) isLegalInVariant(m Move) bool {
	var buffer [8]Move
	switch {
	case m.IsNull():
		return !p.inCheck && p.verdict() == playOn
	case p.isStopped():
		return false
	case m.IsDrop():
		return m == newDrop(m.Role(), m.To()) && p.dropSquares(m.Role()).Has(m.To())
	case m.IsCastle():
		return slices.Contains(p.appendCastlings(buffer[:0]), m)
	}
	return slices.Contains(p.appendMoves(buffer[:0], p.byColor[p.turn&1]&m.From().Bitboard(), m.To().Bitboard(), true), m)
}

// hasVariantMove is hasLegalMove for a variant.
func (p *Position) hasVariantMove() bool {
	var buffer [32]Move
	for from := range p.byColor[p.turn&1].All() {
		if len(p.appendMoves(buffer[:0], from.Bitboard(), everySquare, true)) > 0 {
			return true
		}
	}
	return p.canDrop() || len(p.appendCastlings(buffer[:0])) > 0
}

// playInVariant is Play for a variant. The move may have an offence.
func (p *Position) playInVariant(m Move) {
	mover := p.turn
	if p.variant == Crazyhouse {
		p.updatePockets(mover, m)
	}
	switch {
	case m&specialBits == 0:
		p.movePiece(m)
	case m.IsDrop():
		p.drop(m)
	case m.Explodes():
		p.explode(m)
	default:
		p.playSpecial(m)
	}
	p.catchUp(m, 1)
	p.kings = [2]Square{lowest(p.pieces(White, King)), lowest(p.pieces(Black, King))}
	p.inCheck = p.isChecked(p.turn)
	switch {
	case p.variant == Horde && leavesRearguard(m):
		p.passed = 0
	case p.variant == ThreeCheck && p.inCheck:
		p.given.add(mover)
	}
}

// isChecked reports whether a side is in check, in any variant.
func (p *Position) isChecked(c Color) bool { return p.canBeChecked(c) && p.kingAttacked(c) }

// canBeChecked reports whether a side has a king that must not be attacked.
func (p *Position) canBeChecked(c Color) bool {
	return p.variant != Antichess && p.pieces(c, King)&^p.shelter(c) != 0
}

// hasCastling reports whether the variant lets a side castle at all.
func (p *Position) hasCastling(c Color) bool {
	return p.variant != Antichess && p.variant != RacingKings && (p.variant != Horde || c == Black)
}
