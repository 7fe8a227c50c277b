package rules

import (
	"slices"
	"strconv"
)

// SANOf is a legal move in canonical SAN: English letters, the least
// disambiguation among legal moves, and its check or mate mark.
func (p *Position) SANOf(m Move) PackedSAN {
	san := p.unmarkedSAN(m)
	if m&specialBits == 0 && p.variant == Standard && !p.givesCheck(m) {
		return san
	}
	after := *p
	after.Play(m)
	return after.marked(san)
}

// AppendSAN appends the text of [Position.SANOf], as [PackedSAN.Append] does.
func (p *Position) AppendSAN(dst []byte, m Move) []byte { return p.SANOf(m).Append(dst) }

// PlayWriting plays moves, each legal in its turn, and appends their canonical SAN to dst.
// It is faster than [Position.SANOf] and [Position.Play] for each.
func (p *Position) PlayWriting(dst []PackedSAN, moves []Move) []PackedSAN {
	dst = slices.Grow(dst, len(moves))
	for _, m := range moves {
		san := p.unmarkedSAN(m)
		p.Play(m)
		if p.inCheck {
			san = san.followedBy('+')
		}
		dst = append(dst, san)
	}
	// Only the last move can mate.
	if len(moves) > 0 && p.IsWon() {
		dst[len(dst)-1] = dst[len(dst)-1].AsMate()
	}
	return dst
}

// AppendLine appends moves that are legal one after another from p, in SAN with
// their numbers, as in "1... c5 2. Nf3 d6". It leaves p as it is.
func (p *Position) AppendLine(dst []byte, moves []Move) []byte {
	board := *p
	for i, m := range moves {
		if i > 0 {
			dst = append(dst, ' ')
		}
		if i == 0 || board.turn == White {
			dst = strconv.AppendInt(dst, int64(board.ply/2+1), 10)
			dst = append(dst, [2]string{White: ". ", Black: "... "}[board.turn]...)
		}
		dst = board.AppendSAN(dst, m)
		board.Play(m)
	}
	return dst
}

// marked adds the check or mate mark to the move that led to p.
func (p *Position) marked(san PackedSAN) PackedSAN {
	switch {
	case p.IsWon():
		return san.followedBy('#')
	case p.inCheck:
		return san.followedBy('+')
	}
	return san
}

// The moves whose text names no square.
const (
	nullSAN      PackedSAN = '-' | '-'<<8
	kingsideSAN  PackedSAN = 'O' | '-'<<8 | 'O'<<16
	queensideSAN PackedSAN = kingsideSAN | '-'<<24 | 'O'<<32
)

// unmarkedSAN is a move's SAN without its check or mate mark.
func (p *Position) unmarkedSAN(m Move) PackedSAN {
	// Which piece moves, and whether it takes, cannot be predicted, so a table stands in for the branches.
	head := sanHeads[m>>roleShift&63][m.From().File()]
	san := PackedSAN(head.text) | m.To().packedName()<<(head.bits&63)
	if m&specialBits != 0 {
		return p.specialSAN(m, san)
	}
	rivals := reach[White][m.Role()][m.To()] & p.pieces(p.turn, m.Role()) &^ (p.byRole[Pawn] | m.From().Bitboard())
	// Most often there is none, or it is the other rook and is blocked.
	if rivals &^= firstIfBlocked(rivals, m.To(), p.Occupied()); rivals == 0 {
		return san
	}
	letter, rest := san&0xFF, san>>8
	return letter.followedBy(p.origin(m, rivals)).followedBy(rest)
}

// sanHead is what stands before the target square, such as "N", "Nx" or "ex".
type sanHead struct {
	text uint16
	bits uint8
}

// sanHeads is by the roles that move and are taken, as they lie in a Move, and by the file that is left.
var sanHeads = func() (heads [64][8]sanHead) {
	for roles := range heads {
		m := Move(roles) << roleShift
		for file := range heads[roles] {
			var text PackedSAN
			switch {
			case m.Role() != Pawn:
				text = PackedSAN(roleLetters[m.Role()])
			case m.Captured() != NoRole:
				text = 'a' + PackedSAN(file)
			}
			if m.Captured() != NoRole {
				text = text.followedBy('x')
			}
			heads[roles][file] = sanHead{uint16(text), uint8(8 * text.Len())}
		}
	}
	return heads
}()

// specialSAN is the text of a special move, given what it would be for a plain one.
func (p *Position) specialSAN(m Move, plain PackedSAN) PackedSAN {
	switch {
	case m.Explodes():
		return p.unmarkedSAN(m.withoutExplosion())
	case m.IsDrop():
		return dropSAN(m)
	case m.IsNull():
		return nullSAN
	case m.IsCastle() && m.To() > m.From():
		return kingsideSAN
	case m.IsCastle():
		return queensideSAN
	case m.IsEnPassant():
		return plain
	}
	return plain.followedBy('=').followedBy(PackedSAN(roleLetters[m.Promotion()]))
}

// origin is as much of the starting square as tells m from those of the rivals that can legally go to its target.
func (p *Position) origin(m Move, rivals Bitboard) PackedSAN {
	rivals = unblocked(rivals, m.To(), p.Occupied())
	for rest := rivals; rest != 0; rest &= rest - 1 {
		if !p.rivalMayMove(lowest(rest), m) {
			rivals &^= lowest(rest).Bitboard()
		}
	}
	from := m.From()
	switch {
	case rivals == 0:
		return 0
	case rivals&FileSquares(from.File()) == 0:
		return from.packedName() & 0xFF
	case rivals&RankSquares(from.Rank()) == 0:
		return from.packedName() >> 8
	}
	return from.packedName()
}

// rivalMayMove reports whether another piece that reaches the target of a legal move may go there too.
func (p *Position) rivalMayMove(from Square, m Move) bool {
	if p.variant != Standard {
		return p.allows(newMove(m.Role(), from, m.To(), m.Captured()))
	}
	// If m meets a check, so does its rival: only a pin can forbid it.
	return !p.breaksPin(from, m.To())
}
