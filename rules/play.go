package rules

// Play makes a move, which must be legal in this position.
func (p *Position) Play(m Move) { p.PlayAll([]Move{m}) }

// PlayAll makes several moves, each legal in its turn. It is faster than playing
// them one by one, since it looks for a check only after the last.
func (p *Position) PlayAll(moves []Move) {
	for _, m := range moves {
		if m&specialBits != 0 {
			p.playSpecial(m)
			continue
		}
		// What a game plays next cannot be predicted, so every kind of piece takes the same steps.
		us, role, target := p.turn&1, m.Role(), m.To().Bitboard()
		moved := m.From().Bitboard() | target
		p.byRole[m.Captured()] &^= target
		p.byRole[role] ^= moved
		p.byColor[us] ^= moved
		p.byColor[us^1] &^= target
		p.roles[m.From()] = NoRole
		p.roles[m.To()] = role
		p.quiet = (p.quiet + 1) & int32(staysQuiet[m>>roleShift&63])
		p.turn = us ^ 1
		if p.castling != 0 {
			p.castling &^= moved | rightsLost[us][role]
		}
	}
	if len(moves) > 0 {
		p.settle(moves[len(moves)-1], len(moves))
	}
}

// specialBits marks the moves that playSpecial plays.
const specialBits = castleFlag | enPassantFlag | nullMove | 7<<promotionShift

// These masks stand in for branches. staysQuiet is by the roles that move and are taken, as they lie in a Move.
var (
	rightsLost = [2][8]Bitboard{{King: rank1}, {King: rank8}}
	staysQuiet = [64]int8{Knight: -1, Bishop: -1, Rook: -1, Queen: -1, King: -1}
)

// playSpecial castles, takes en passant, promotes or passes.
func (p *Position) playSpecial(m Move) {
	us, from, to := p.turn&1, m.From(), m.To()
	p.quiet++
	switch {
	case m.IsCastle():
		king, rook := castlingTargets(from, to)
		p.remove(us, from)
		p.remove(us, to)
		p.put(us, King, king)
		p.put(us, Rook, rook)
		p.castling &^= backRank[us]
	case m.IsEnPassant():
		p.remove(us^1, m.victim())
		p.remove(us, from)
		p.put(us, Pawn, to)
		p.quiet = 0
	case m.Promotion() != NoRole:
		p.remove(us^1, to)
		p.remove(us, from)
		p.put(us, m.Promotion(), to)
		p.castling &^= to.Bitboard()
		p.quiet = 0
	}
	p.turn = us ^ 1
}

// settle works out what matters only after the last of so many moves.
func (p *Position) settle(last Move, count int) {
	p.catchUp(last, count)
	p.kings = [2]Square{lowest(p.pieces(White, King)), lowest(p.pieces(Black, King))}
	if last&specialBits != 0 {
		p.inCheck = p.kingAttacked(p.turn)
		return
	}
	// Only the piece that moved can give check, or one that it uncovered.
	us := p.turn & 1
	king := p.kings[us] & 63
	checkers := reach[us][last.Role()][king]&last.To().Bitboard() | p.slidersOn(&behind[king][last.From()])
	p.inCheck = anyClear(checkers&p.byColor[us^1], king, p.occupied())
}
