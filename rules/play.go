package rules

// Play makes a move, which must be legal in this position.
func (p *Position) Play(m Move) { p.PlayAll([]Move{m}) }

// PlayAll makes several moves, each legal in its turn. It is faster than playing
// them one by one, since it looks for a check only after the last.
func (p *Position) PlayAll(moves []Move) {
	for _, m := range moves {
		if m >= castleFlag {
			p.playSpecial(m)
			continue
		}
		// What a game plays next cannot be predicted, so every kind of piece takes the same steps.
		us, from, to, role := p.turn&1, m.From(), m.To(), m.Role()
		placed := max(role, m.Promotion())
		p.byRole[m.Captured()] &^= to.Bitboard()
		p.byRole[role] &^= from.Bitboard()
		p.byRole[placed] |= to.Bitboard()
		p.byColor[us] ^= from.Bitboard() | to.Bitboard()
		p.byColor[us^1] &^= to.Bitboard()
		p.roles[from] = NoRole
		p.roles[to] = placed
		p.castling &^= from.Bitboard() | to.Bitboard() | rightsLost[us][role]
		p.quiet = (p.quiet + 1) & staysQuiet[role] & staysQuietAfterTaking[m.Captured()]
		p.turn = us ^ 1
	}
	if len(moves) > 0 {
		p.settle(moves[len(moves)-1], len(moves))
	}
}

// These masks stand in for branches, by the role that moves or is taken.
var (
	rightsLost            = [2][8]Bitboard{{King: rank1}, {King: rank8}}
	staysQuiet            = [8]int32{Knight: -1, Bishop: -1, Rook: -1, Queen: -1, King: -1}
	staysQuietAfterTaking = [8]int32{NoRole: -1}
)

// playSpecial castles, takes en passant or passes.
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
	}
	p.turn = us ^ 1
}

// settle works out what matters only after the last of so many moves.
func (p *Position) settle(last Move, count int) {
	p.catchUp(last, count)
	p.kings = [2]Square{lowest(p.pieces(White, King)), lowest(p.pieces(Black, King))}
	p.inCheck = p.kingAttacked(p.turn)
}
