package rules

import "slices"

// AppendLegalMoves appends every legal move, in no particular order.
func (p *Position) AppendLegalMoves(dst []Move) []Move {
	if p.isStopped() {
		return dst
	}
	dst = p.appendMoves(dst, p.byColor[p.turn&1], everySquare, true)
	if p.variant == Crazyhouse {
		dst = p.appendDrops(dst)
	}
	return p.appendCastlings(dst)
}

func (p *Position) appendCastlings(dst []Move) []Move {
	for rooks := p.castling & backRank[p.turn&1]; rooks != 0; rooks &= rooks - 1 {
		if m, fault, _ := p.castle(lowest(rooks)); fault == castlingAllowed {
			dst = append(dst, m)
		}
	}
	return dst
}

// AppendLegalMovesOf appends the legal moves, castling and drops aside, of the mover's pieces on some squares to some other squares.
func (p *Position) AppendLegalMovesOf(dst []Move, from, to Bitboard) []Move {
	if p.isStopped() {
		return dst
	}
	return p.appendMoves(dst, p.byColor[p.turn&1]&from, to, true)
}

// IsLegal reports whether m, which may be any value, is a legal move in this position.
// A null move is legal unless the side to move is in check, or a variant's rule has ended the game.
func (p *Position) IsLegal(m Move) bool {
	if p.variant != Standard {
		return p.isLegalInVariant(m)
	}
	us, from, to := p.turn&1, m.From(), m.To()
	role := p.roles[from] & 7
	if m != newMove(role, from, to, p.roles[to]) {
		return p.isLegalSpecial(m)
	}
	targets := p.plainAims(role, from) &^ promotionSquares[role]
	if !p.byColor[us].Has(from) || !targets.Has(to) || between[from][to]&p.Occupied() != 0 {
		return false
	}
	if role == King || p.inCheck {
		return !p.exposesKing(m)
	}
	return !p.breaksPin(from, to)
}

var promotionSquares = [8]Bitboard{Pawn: rank1 | rank8}

// isLegalSpecial is IsLegal for a value that is no plain move of the piece on its square.
func (p *Position) isLegalSpecial(m Move) bool {
	switch {
	case m.IsNull():
		return !p.inCheck
	case m.IsCastle():
		if !(p.castling & backRank[p.turn&1]).Has(m.To()) {
			return false
		}
		castling, _, _ := p.castle(m.To())
		return m == castling
	}
	var buffer [4]Move
	return slices.Contains(p.appendMoves(buffer[:0], p.byColor[p.turn&1]&m.From().Bitboard(), m.To().Bitboard(), true), m)
}

// appendMoves appends the moves, castling aside, of some of the mover's pieces to some squares. Without onlyLegal
// it includes those that leave the king in check, or break a variant's rule. It does not ask whether the game is over.
func (p *Position) appendMoves(dst []Move, pieces, targets Bitboard, onlyLegal bool) []Move {
	if p.variant != Standard {
		return p.appendVariantMoves(dst, pieces, targets, onlyLegal)
	}
	return p.appendChessMoves(dst, pieces, targets, onlyLegal)
}

func (p *Position) appendChessMoves(dst []Move, pieces, targets Bitboard, onlyLegal bool) []Move {
	occupied := p.Occupied()
	for ; pieces != 0; pieces &= pieces - 1 {
		from := lowest(pieces)
		role := p.roles[from]
		for set := p.aims(role, from) & targets; set != 0; set &= set - 1 {
			to := lowest(set)
			if between[from][to]&occupied != 0 {
				continue
			}
			m := newMove(role, from, to, p.roles[to])
			if role == Pawn && from.File() != to.File() && m.Captured() == NoRole {
				m = newMove(Pawn, from, to, Pawn) | enPassantFlag
			}
			switch {
			case onlyLegal && p.exposesKing(m):
			case promotionSquares[role&7].Has(to):
				for promotion := Queen; promotion >= Knight; promotion-- {
					dst = append(dst, m|Move(promotion)<<promotionShift)
				}
			default:
				dst = append(dst, m)
			}
		}
	}
	return dst
}

// aims is the squares that a piece could move to if nothing stood between.
func (p *Position) aims(role Role, from Square) Bitboard {
	targets := p.plainAims(role, from)
	if p.passed != 0 && role == Pawn {
		targets |= reach[p.turn&1][Pawn][from&63] & p.passed.Bitboard()
	}
	return targets
}

// plainAims is as aims, without en passant.
func (p *Position) plainAims(role Role, from Square) Bitboard {
	us := p.turn & 1
	return advances[us][role&7][from&63]&^p.Occupied() | reach[us][role&7][from&63]&p.byColor[us^1]
}

// breaksPin reports whether a piece other than the king opens a line on its king, by a move that is not en passant.
func (p *Position) breaksPin(from, to Square) bool {
	us := p.turn & 1
	king := p.kings[us] & 63
	pinning := p.slidersOn(&behind[king][from&63]) & p.byColor[us^1] &^ to.Bitboard()
	return anyClear(pinning, king, p.Occupied()&^from.Bitboard()|to.Bitboard())
}

// allows reports whether a move is legal that the piece could make in chess, but for its king.
func (p *Position) allows(m Move) bool {
	if p.variant != Standard {
		return !p.isStopped() && p.offenceOf(p.inVariant(m)) == noOffence
	}
	return !p.exposesKing(m)
}

// exposesKing reports whether the mover's king is attacked after m.
func (p *Position) exposesKing(m Move) bool {
	king, enemies, occupied := p.afterMove(m)
	return p.attacked(king, p.turn^1, enemies, occupied)
}

func (p *Position) afterMove(m Move) (king Square, enemies, occupied Bitboard) {
	king = p.kings[p.turn&1]
	if m.Role() == King {
		king = m.To()
	}
	return king, p.byColor[p.turn&1^1] &^ m.victim().Bitboard(), m.Occupy(p.Occupied())
}

func (p *Position) kingAttacked(c Color) bool {
	return p.attacked(p.kings[c&1], c^1, p.byColor[c&1^1], p.Occupied())
}

// hasLegalMove does not ask whether a variant's rule has ended the game. It tries the king first, which most often settles it.
func (p *Position) hasLegalMove() bool {
	if p.variant != Standard {
		return p.hasVariantMove()
	}
	king := p.kings[p.turn&1]
	for set := p.aims(King, king); set != 0; set &= set - 1 {
		if !p.exposesKing(newMove(King, king, lowest(set), NoRole)) {
			return true
		}
	}
	// A check must be met on its own line, or by taking a pawn en passant.
	targets := everySquare
	for set := p.aimedAt(king, p.turn^1) & p.byColor[p.turn&1^1]; p.inCheck && set != 0; set &= set - 1 {
		if line := between[king&63][lowest(set)]; line&p.Occupied() == 0 {
			targets &= line | set&-set | p.passed.Bitboard()
		}
	}
	var buffer [32]Move
	for pieces := p.byColor[p.turn&1] &^ king.Bitboard(); pieces != 0; pieces &= pieces - 1 {
		from := lowest(pieces)
		if p.aims(p.roles[from], from)&targets != 0 && len(p.appendChessMoves(buffer[:0], from.Bitboard(), targets, true)) > 0 {
			return true
		}
	}
	// In Chess960 castling can be the only move.
	return p.castling != 0 && !p.inCheck && len(p.appendCastlings(buffer[:0])) > 0
}

// legalPassed is the en passant square if the capture is legal, else 0.
func (p *Position) legalPassed() Square {
	if p.passed == 0 {
		return 0
	}
	us := p.turn & 1
	for pawns := reach[us^1][Pawn][p.passed&63] & p.pieces(us, Pawn); pawns != 0; pawns &= pawns - 1 {
		if p.allows(newMove(Pawn, lowest(pawns), p.passed, Pawn) | enPassantFlag) {
			return p.passed
		}
	}
	return 0
}
