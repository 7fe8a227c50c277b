package rules

import "bytes"

// DetectVariant is what [Detect] makes of a FEN: Chess960, or else Standard, even if it is no position.
func DetectVariant(fen []byte) Variant {
	var p Position
	if _, err := p.SetFEN(fen, Detect); err == nil && p.chess960 {
		return Chess960
	}
	return Standard
}

// looksLikeChess960 is the rule of [Detect], given the board and the text of the rights.
func (p *Position) looksLikeChess960(rights []byte) bool {
	return bytes.ContainsAny(rights, "ABCDEFGHabcdefgh") || p.isShuffledArray()
}

// needsChess960 is the rule of [ByRights].
func (p *Position) needsChess960() bool { return p.castling&^p.ordinaryRights() != 0 }

// ordinaryRights is the rooks that could have a castling right in ordinary chess.
func (p *Position) ordinaryRights() (rooks Bitboard) {
	for c, king := range p.kings {
		if king == startPosition.kings[c] {
			rooks |= startPosition.castling & backRank[c] & p.pieces(Color(c), Rook)
		}
	}
	return rooks
}

func (p *Position) isShuffledArray() bool {
	start := &startPosition
	if p.byColor != start.byColor || p.byRole[Pawn] != start.byRole[Pawn] || p.roles == start.roles {
		return false
	}
	for c := range Color(2) {
		for role := Knight; role < King; role++ {
			if p.pieces(c, role).Count() != start.pieces(c, role).Count() {
				return false
			}
		}
	}
	return true
}
