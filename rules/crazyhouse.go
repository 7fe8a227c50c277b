package rules

import "fmt"

// In Crazyhouse a piece that is taken goes to the taker's pocket, as a pawn if it was promoted. In place of a move,
// a side may drop a piece from its pocket on an empty square. No material is too little, and there is no fifty-move rule.

func newDrop(role Role, to Square) Move { return newMove(role, to, to, NoRole) | oddFlag }

// IsDrop reports whether the move puts a piece from the pocket on the board.
func (m Move) IsDrop() bool { return m&(oddFlag|7<<capturedShift) == oddFlag && m != nullMove }

// InPocket is how many pieces of a kind a side can drop. It is 0 outside Crazyhouse.
func (p *Position) InPocket(c Color, r Role) int {
	if p.pockets == 0 || r < Pawn || r > Queen {
		return 0
	}
	return p.pockets.count(c, r)
}

// updatePockets does what a side's move does off the board. It needs no board, so it may come before the move or after.
func (p *Position) updatePockets(mover Color, m Move) {
	from, to := m.From().Bitboard(), m.To().Bitboard()
	switch {
	case m.IsNull():
		return
	case m.IsDrop():
		p.pockets -= onePiece(mover, m.Role())
	case p.promoted&to != 0:
		p.pockets += onePiece(mover, Pawn)
		p.promoted &^= to
	default:
		p.pockets += onePiece(mover, m.Captured())
	}
	if p.promoted&from != 0 || m.Promotion() != NoRole {
		p.promoted = p.promoted&^from | to
	}
}

func (p *Position) drop(m Move) {
	p.put(p.turn, m.Role(), m.To())
	p.quiet = (p.quiet + 1) & int32(staysQuiet[m.Role()])
	p.turn ^= 1
}

// dropSquares is where the side to move may drop a kind of piece.
func (p *Position) dropSquares(r Role) Bitboard {
	if p.InPocket(p.turn, r) == 0 {
		return 0
	}
	squares := ^p.Occupied() &^ promotionSquares[r&7]
	if p.inCheck {
		king := p.kings[p.turn&1] & 63
		for checker := range unblocked(p.aimedAt(king, p.turn^1)&p.byColor[p.turn&1^1], king, p.Occupied()).All() {
			squares &= between[king][checker]
		}
	}
	return squares
}

func (p *Position) appendDrops(dst []Move) []Move {
	for role := Pawn; role <= Queen; role++ {
		for to := range p.dropSquares(role).All() {
			dst = append(dst, newDrop(role, to))
		}
	}
	return dst
}

func (p *Position) canDrop() bool {
	for role := Pawn; role <= Queen; role++ {
		if p.dropSquares(role) != 0 {
			return true
		}
	}
	return false
}

func dropSAN(m Move) PackedSAN {
	return PackedSAN(roleLetters[m.Role()]) | '@'<<8 | m.To().packedName()<<16
}

// parseDrop reads what stands before and after the "@".
func parseDrop(piece, square string) (SAN, error) {
	s := SAN{Role: Pawn, Drop: true}
	if piece != "" {
		s.Role = roleOfLetter[piece[0]]
	}
	if len(piece) > 1 || s.Role == NoRole || len(square) != 2 || square[0]-'a' > 7 || square[1]-'1' > 7 {
		return SAN{}, errNotSAN
	}
	s.ToFile, s.ToRank = square[0]-'a'+1, square[1]-'1'+1
	return s, nil
}

func (p *Position) explainDrop(s SAN) string {
	to := lowest(s.targets())
	switch {
	case p.variant != Crazyhouse:
		return "only Crazyhouse has drops"
	case p.InPocket(p.turn, s.Role) == 0:
		return fmt.Sprintf("%v has no %v in the pocket", p.turn, s.Role)
	case p.Occupied().Has(to):
		return fmt.Sprintf("a piece is dropped on an empty square, not on %s", p.name(to))
	case promotionSquares[s.Role&7].Has(to):
		return "a pawn cannot be dropped on the first or the last rank"
	}
	return "the king stays in check from " + p.attacker(p.kings[p.turn], p.byColor[p.turn^1], p.Occupied()|to.Bitboard())
}

// playUsualCrazyhouse plays drops, and the moves that have patterns, from an index on. It returns where it stops.
// A move on the board is legal just if it is in chess, so the fast path of chess serves.
func (p *Position) playUsualCrazyhouse(moves []Move, sans []PackedSAN, n int) int {
	first, mover := n, p.turn
	for ; n < len(sans); n++ {
		if byte(sans[n]>>8) != '@' {
			n = p.playPatterns(moves, sans, n)
		}
		for _, m := range moves[first:n] {
			p.updatePockets(mover, m)
			mover ^= 1
		}
		if n > first {
			p.catchUp(moves[n-1], n-first)
		}
		if n == len(sans) {
			break
		}
		if moves[n] = p.playDrop(sans[n]); moves[n] == 0 {
			break
		}
		first, mover = n+1, p.turn
	}
	return n
}

// playDrop returns 0 unless san is a legal drop, with "+" just if it checks.
func (p *Position) playDrop(san PackedSAN) Move {
	us, to := p.turn&1, squareAt(int(san>>16-'a')&7, int(san>>24-1)&7)
	m := newDrop(roleOfLetter[byte(san)], to)
	enemyKing := p.kings[us^1] & 63
	checks := reach[us][m.Role()][to&63].Has(enemyKing) && between[to&63][enemyKing]&p.Occupied() == 0
	canonical := dropSAN(m)
	if checks {
		canonical |= '+' << 32
	}
	if san != canonical || !p.dropSquares(m.Role()).Has(to) {
		return 0
	}
	p.pockets -= onePiece(us, m.Role())
	p.drop(m)
	p.ply++
	p.passed = 0
	p.inCheck = checks
	return m
}
