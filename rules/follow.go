package rules

// The functions here follow one part of a game from its moves alone, several times faster than a Position would.

// Occupy returns the occupied squares after the move, given those before it
// (see [Position.Occupied]). It follows a game far faster than playing it.
func (m Move) Occupy(occupied Bitboard) Bitboard {
	switch {
	case m < castleFlag:
		return occupied&^m.From().Bitboard() | m.To().Bitboard()
	case m.Explodes():
		return occupied &^ m.destroyed()
	case m.IsDrop():
		return occupied | m.To().Bitboard()
	case m.IsCastle():
		king, rook := castlingTargets(m.From(), m.To())
		return occupied&^(m.From().Bitboard()|m.To().Bitboard()) | king.Bitboard() | rook.Bitboard()
	case m.IsEnPassant():
		return occupied&^(m.From().Bitboard()|m.victim().Bitboard()) | m.To().Bitboard()
	}
	return occupied
}

// Follow sets after[i] to the squares of this kind of piece after moves[i], given those before the
// first move. Each pair has the pieces of the side to move first. after must be as long as moves.
func (r Role) Follow(after [][2]Bitboard, before [2]Bitboard, moves []Move) {
	own, other := before[0], before[1]
	after = after[:len(moves)]
	for i, m := range moves {
		if m&specialBits != 0 {
			own, other = r.followSpecial(m, own, other)
		} else {
			arrival := m.To().Bitboard()
			other &^= arrival
			if m.Role() != r {
				arrival = 0
			}
			own = own&^m.From().Bitboard() | arrival
		}
		own, other = other, own
		after[i] = [2]Bitboard{own, other}
	}
}

func (r Role) followSpecial(m Move, own, other Bitboard) (_, _ Bitboard) {
	from, to := m.From().Bitboard(), m.To().Bitboard()
	king, rook := castlingTargets(m.From(), m.To())
	switch {
	case m.Explodes():
		return own &^ m.destroyed(), other &^ m.destroyed()
	case m.Promotion() == r, m.IsDrop() && m.Role() == r:
		return own | to, other &^ to
	case m.Promotion() != NoRole:
		return own &^ from, other &^ to
	case m.IsEnPassant() && r == Pawn:
		return own&^from | to, other &^ m.victim().Bitboard()
	case m.IsCastle() && r == King:
		return king.Bitboard(), other
	case m.IsCastle() && r == Rook:
		return own&^to | rook.Bitboard(), other
	}
	return own, other
}

// Material counts pieces, by colour and role. Materials compare with ==.
type Material [2][8]uint8

// Material counts the pieces on the board and in the pockets.
func (p *Position) Material() (counts Material) {
	for c := range Color(2) {
		for role := Pawn; role <= King; role++ {
			counts[c][role] = uint8(p.pieces(c, role).Count() + p.InPocket(c, role))
		}
	}
	return counts
}

// Play counts what a side's move of ordinary chess takes and promotes to. In a variant, ask the position.
func (counts *Material) Play(mover Color, m Move) {
	if m.Captured() != NoRole {
		counts[mover&1^1][m.Captured()]--
	}
	if m.Promotion() != NoRole {
		counts[mover&1][Pawn]--
		counts[mover&1][m.Promotion()]++
	}
}

// MayRepeat reports whether the position after the moves may have stood so many times among them,
// itself and the start included. It undoes the last moves on the occupied squares alone. That rules out
// nearly every position, and [Position.Key] can decide about the rest. It tells nothing where [Variant.HasDrops].
func MayRepeat(moves []Move, times int) bool {
	const farthest = 100 // bounds the work of a caller that asks at every ply
	var changed Bitboard
	seen := 1
	for back := 1; back <= len(moves); back++ {
		m := moves[len(moves)-back]
		if !m.IsReversible() {
			break
		}
		changed ^= m.From().Bitboard() ^ m.To().Bitboard()
		if changed == 0 && back%2 == 0 {
			seen++
		}
		if seen == times || back == farthest {
			return true
		}
	}
	return seen >= times
}
