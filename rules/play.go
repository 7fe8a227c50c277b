package rules

// Play makes a move, which must be legal in this position.
func (p *Position) Play(m Move) {
	if m.IsPlain() && p.variant == Standard {
		p.playPlain(m)
	} else {
		p.PlayAll([]Move{m})
	}
}

// PlayAll makes several moves, each legal in its turn. It is faster than playing
// them one by one, since it looks for a check only after the last.
func (p *Position) PlayAll(moves []Move) {
	if p.variant != Standard {
		for _, m := range moves {
			p.playInVariant(m)
		}
		return
	}
	for _, m := range moves {
		if m&specialBits != 0 {
			p.playSpecial(m)
			continue
		}
		p.movePiece(m)
	}
	if len(moves) > 0 {
		p.settle(moves[len(moves)-1], len(moves))
	}
}

// movePiece plays a move that is not special, but leaves the rest to settle.
func (p *Position) movePiece(m Move) {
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

// playPlain is Play for one move of chess that is not special.
func (p *Position) playPlain(m Move) {
	// The check is found before the move, since a load would wait for the stores of the move.
	p.inCheck = p.givesCheck(m)
	p.catchUp(m, 1)
	king := &p.kings[p.turn&1]
	*king += (m.To() - *king) & kingsAlone[m.Role()]
	p.movePiece(m)
}

var kingsAlone = [8]Square{King: 0xFF}

// specialBits marks the moves that playSpecial plays.
const specialBits = castleFlag | enPassantFlag | oddFlag | 7<<promotionShift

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
	p.inCheck = p.checks(p.turn^1, last, p.Occupied())
}

// catchUp sets the ply and the en passant square after so many moves, which spares each move the work.
func (p *Position) catchUp(last Move, count int) {
	p.ply += int32(count)
	p.passed = 0
	if last.From()^last.To() == 16 && last.Role() == Pawn {
		p.passed = last.To() ^ 8
	}
}

// givesCheck reports whether a legal move that is not special would give check.
func (p *Position) givesCheck(m Move) bool {
	return p.checks(p.turn, m, p.Occupied()&^m.From().Bitboard()|m.To().Bitboard())
}

// checks reports whether a side's move that is not special gives check, given the occupied squares after it.
// It holds before the move is played and after.
func (p *Position) checks(mover Color, m Move, occupied Bitboard) bool {
	// Only the piece that moves can give check, or one that it uncovers.
	them := mover&1 ^ 1
	king := p.kings[them] & 63
	checkers := reach[them][m.Role()][king]&m.To().Bitboard() | p.slidersOn(&behind[king][m.From()])&p.byColor[them^1]
	return anyClear(checkers, king, occupied)
}
