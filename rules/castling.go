package rules

type castlingFault uint8

const (
	castlingAllowed castlingFault = iota
	castlingBlocked
	castlingInCheck
	castlingCrossesAttack
	castlingEndsInCheck
)

// castlingTargets is where king and rook end up, in Chess960 as in ordinary chess.
func castlingTargets(king, rook Square) (kingTo, rookTo Square) {
	if rook > king {
		return king&56 | 6, king&56 | 5
	}
	return king&56 | 2, king&56 | 3
}

// castlingRooks is the mover's rook that still has its right on one side, if any.
func (p *Position) castlingRooks(side Side) Bitboard {
	return rooksOnSide(p.castling&backRank[p.turn&1], p.kings[p.turn&1], side)
}

func rooksOnSide(rooks Bitboard, king Square, side Side) Bitboard {
	below := king.Bitboard() - 1
	if side == Queenside {
		return rooks & below
	}
	return rooks &^ below
}

// castle is the move with a rook that has its right, or what forbids it and where.
func (p *Position) castle(rook Square) (Move, castlingFault, Square) {
	us := p.turn & 1
	king, enemies := p.kings[us], p.byColor[us^1]
	kingTo, rookTo := castlingTargets(king, rook)
	others := p.Occupied() &^ (king.Bitboard() | rook.Bitboard())
	if blockers := (span(king, kingTo) | span(rook, rookTo)) & others; blockers != 0 {
		return 0, castlingBlocked, lowest(blockers)
	}
	if p.inCheck {
		return 0, castlingInCheck, king
	}
	shelter := p.shelter(us)
	for path := between[king&63][kingTo&63] &^ shelter; path != 0; path &= path - 1 {
		if p.attacked(lowest(path), us^1, enemies, others|rook.Bitboard()) {
			return 0, castlingCrossesAttack, lowest(path)
		}
	}
	if !shelter.Has(kingTo) && p.attacked(kingTo, us^1, enemies, others|rookTo.Bitboard()) {
		return 0, castlingEndsInCheck, kingTo
	}
	return newMove(King, king, rook, NoRole) | castleFlag, castlingAllowed, 0
}
