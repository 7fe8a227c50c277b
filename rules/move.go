package rules

// Move is a move in a given position. Moves compare with ==, and the zero Move
// is no move. The bit layout is private and may change.
type Move uint32

const (
	toShift        = 6
	promotionShift = 12
	roleShift      = 15
	capturedShift  = 18
	blastShift     = 24

	castleFlag    Move = 1 << 21
	enPassantFlag Move = 1 << 22
	// oddFlag marks what chess does not have. Alone it is the null move, with a role a drop, and with a capture an explosion.
	oddFlag  Move = 1 << 23
	nullMove      = oddFlag
)

func newMove(role Role, from, to Square, captured Role) Move {
	return Move(from) | Move(to)<<toShift | Move(role)<<roleShift | Move(captured)<<capturedShift
}

// From is the square that the piece leaves. For a drop it is [Move.To].
func (m Move) From() Square { return Square(m & 63) }

// To is the square that the piece goes to. In castling it is the rook's square,
// which tells the two sides apart in Chess960 too.
func (m Move) To() Square { return Square(m >> toShift & 63) }

// Destination is the square that the moving piece ends on. It differs from
// [Move.To] only in castling, where it is the king's new square.
func (m Move) Destination() Square {
	if m.IsCastle() {
		king, _ := castlingTargets(m.From(), m.To())
		return king
	}
	return m.To()
}

// Role is the piece that moves.
func (m Move) Role() Role { return Role(m >> roleShift & 7) }

// Captured is the piece taken, or NoRole.
func (m Move) Captured() Role { return Role(m >> capturedShift & 7) }

// Promotion is the piece that a pawn becomes, or NoRole.
func (m Move) Promotion() Role { return Role(m >> promotionShift & 7) }

// IsPlain reports whether one piece goes from one square to another, takes what stands there, and stays what it is.
func (m Move) IsPlain() bool { return m&specialBits == 0 }

// IsCastle reports whether the move castles.
func (m Move) IsCastle() bool { return m&castleFlag != 0 }

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&enPassantFlag != 0 }

// IsNull reports whether the side passes, as annotators do to show a threat.
func (m Move) IsNull() bool { return m == nullMove }

// IsTwoSquares reports whether [Move.From] and [Move.To] say all. Castling, a promotion, a drop and a null move need more.
func (m Move) IsTwoSquares() bool { return m&(castleFlag|7<<promotionShift) == 0 && m.From() != m.To() }

// IsReversible reports whether the move is none of those after which no earlier position
// can come back: a pawn's move, a capture or castling. It tells nothing where [Variant.HasDrops].
func (m Move) IsReversible() bool { return m.isQuiet() && !m.IsCastle() }

// isQuiet reports whether the fifty-move rule counts on over the move.
func (m Move) isQuiet() bool { return m.Role() != Pawn && m.Captured() == NoRole }

// victim is the square of the captured piece.
func (m Move) victim() Square {
	if m.IsEnPassant() {
		return m.To() ^ 8
	}
	return m.To()
}

// String is the move in UCI: "e2e4", "e7e8q", "0000" for a null move and "(none)" for the zero Move.
// Castling is "e1g1" if king and rook stand as in ordinary chess, and else the king onto its rook.
func (m Move) String() string {
	if m == 0 {
		return "(none)"
	}
	ordinary := startPosition.byRole[King].Has(m.From()) && startPosition.byRole[Rook].Has(m.To())
	return string(m.appendUCI(nil, !ordinary))
}

// AppendUCI appends the move as engines write it: "e2e4", "e7e8q", "N@f3", "0000" for a
// null move. Castling is "e1g1", and in Chess960 the king onto its rook.
func (p *Position) AppendUCI(dst []byte, m Move) []byte { return m.appendUCI(dst, p.chess960) }

func (m Move) appendUCI(dst []byte, ontoRook bool) []byte {
	if m.IsNull() {
		return append(dst, "0000"...)
	}
	if m.IsDrop() {
		return m.To().appendName(append(dst, roleLetters[m.Role()], '@'))
	}
	to := m.To()
	if !ontoRook {
		to = m.Destination()
	}
	dst = to.appendName(m.From().appendName(dst))
	if role := m.Promotion(); role != NoRole {
		dst = append(dst, roleLetters[role]|0x20)
	}
	return dst
}
