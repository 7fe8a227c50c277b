package field

import "github.com/pgntool/pgntool/rules"

// placement is only where the pieces stand: the three bits of each square's role, and
// whether it is Black's. It follows a game several times faster than a position does.
type placement struct{ low, middle, high, black rules.Bitboard }

// filledWith holds, for each piece, the placement that has it on every square.
var filledWith = func() (table [2][8]placement) {
	for c := range table {
		for role := range table[c] {
			bit := func(n int) rules.Bitboard { return -rules.Bitboard(n & 1) }
			table[c][role] = placement{bit(role), bit(role >> 1), bit(role >> 2), bit(c)}
		}
	}
	return table
}()

// with empties some squares, and then puts a piece on others.
func (p placement) with(emptied, taken rules.Bitboard, piece *placement) placement {
	kept := ^(emptied | taken)
	return placement{
		p.low&kept | piece.low&taken, p.middle&kept | piece.middle&taken,
		p.high&kept | piece.high&taken, p.black&kept | piece.black&taken,
	}
}

// timeline holds the placements after the last so many plies, so that a second look at a game costs nothing.
type timeline struct {
	ring [256]placement // by the number of plies played
	end  int            // one more than the most plies that were played
}

// Pieces is the squares of one side's pieces of one kind, after the row's ply.
func (r *Row) Pieces(c rules.Color, role rules.Role) rules.Bitboard {
	t, plies := &r.timeline, r.Ply.Index+1
	if uint(t.end-1-plies) >= uint(len(t.ring)) {
		t.reach(r, plies)
	}
	p, piece := &t.ring[uint8(plies)], &filledWith[c&1][role&7]
	return ^((p.low ^ piece.low) | (p.middle ^ piece.middle) | (p.high ^ piece.high) | (p.black ^ piece.black))
}

// reach plays some way ahead, since a long loop costs less for each ply than many short ones.
func (t *timeline) reach(r *Row, plies int) {
	const ahead = 32
	g := r.Game
	if t.end == 0 || plies < t.end {
		t.ring[0], t.end = placementOf(&g.Start), 1
	}
	played := t.end - 1
	p, mover := t.ring[uint8(played)], g.Start.Turn()^rules.Color(played&1)
	for _, m := range g.Moves[played:min(plies+ahead, len(g.Moves))] {
		own := &filledWith[mover&1]
		if m.IsCastle() || m.IsEnPassant() || m.IsNull() {
			p = p.afterSpecial(m, own)
		} else {
			p = p.with(m.From().Bitboard(), m.To().Bitboard(), &own[max(m.Role(), m.Promotion())])
		}
		played++
		t.ring[uint8(played)] = p
		mover = mover.Other()
	}
	t.end = played + 1
}

func (p placement) afterSpecial(m rules.Move, own *[8]placement) placement {
	from, to := m.From().Bitboard(), m.To().Bitboard()
	switch {
	case m.IsEnPassant():
		victim := rules.FileSquares(m.To().File()) & rules.RankSquares(m.From().Rank())
		return p.with(from|victim, to, &own[rules.Pawn])
	case m.IsCastle():
		king := m.Destination().Bitboard()
		rook := king << 1
		if m.To() > m.From() {
			rook = king >> 1
		}
		return p.with(from|to, king, &own[rules.King]).with(0, rook, &own[rules.Rook])
	}
	return p
}

func placementOf(position *rules.Position) (p placement) {
	for role := rules.Pawn; role <= rules.King; role++ {
		p = p.with(0, position.ByRole(role), &filledWith[rules.White][role])
	}
	p.black = position.ByColor(rules.Black)
	return p
}
