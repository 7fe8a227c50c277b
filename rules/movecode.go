package rules

// MoveCode is a move in 15 bits that need no position: [Move.From], then [Move.To], six bits each, and then the role
// that a pawn becomes or that is dropped. The null move is 0. The layout never changes, so codes may be stored.
type MoveCode uint16

// NewMoveCode is the code of a move between two squares, with the role of a promotion or NoRole.
// Castling is the king onto its rook. A drop has its square twice, and its role.
func NewMoveCode(from, to Square, role Role) MoveCode {
	return MoveCode(from&63) | MoveCode(to&63)<<6 | MoveCode(role&7)<<12
}

// Code is the move's code.
func (m Move) Code() MoveCode {
	if m.IsDrop() {
		return NewMoveCode(m.To(), m.To(), m.Role())
	}
	return NewMoveCode(m.From(), m.To(), m.Promotion())
}

// MoveOf is the legal move that has a code, which may be any value.
func (p *Position) MoveOf(code MoveCode) (_ Move, isLegal bool) {
	from, to, role := Square(code&63), Square(code>>6&63), Role(code>>12&7)
	m := newMove(p.roles[from], from, to, p.roles[to]) | Move(role)<<promotionShift
	switch {
	case code == 0:
		m = nullMove
	case from == to:
		m = newDrop(role, to)
	case m.Role() == King && p.byColor[p.turn&1].Has(to):
		m = newMove(King, from, to, NoRole) | castleFlag
	case m.Role() == Pawn && to == p.passed && from.File() != to.File() && m.Captured() == NoRole:
		m |= Move(Pawn)<<capturedShift | enPassantFlag
	}
	if m = p.inVariant(m); m.Code() != code || !p.IsLegal(m) {
		return 0, false
	}
	return m, true
}
