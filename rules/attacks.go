package rules

// ByColor is the squares of one side's pieces.
func (p *Position) ByColor(c Color) Bitboard { return p.byColor[c&1] }

// ByRole is the squares of one kind of piece, of both sides.
func (p *Position) ByRole(r Role) Bitboard { return p.byRole[r&7] }

// Attacks is the squares that the pieces on some squares attack or defend. A piece
// that is pinned still attacks.
func (p *Position) Attacks(from Bitboard) Bitboard {
	var attacked Bitboard
	occupied := p.Occupied()
	for pieces := from & occupied; pieces != 0; pieces &= pieces - 1 {
		s := lowest(pieces)
		role, c := p.At(s)
		squares := reach[c&1][role&7][s]
		if role >= Bishop && role <= Queen {
			squares &^= shadow(s, squares&occupied)
		}
		attacked |= squares
	}
	return attacked
}

// shadow is the squares that blockers hide from a square that is in line with them.
func shadow(from Square, blockers Bitboard) (hidden Bitboard) {
	for ; blockers != 0; blockers &= blockers - 1 {
		line := &behind[from&63][lowest(blockers)]
		hidden |= line.straight | line.diagonal
	}
	return hidden
}

// Attackers is the pieces of both sides that attack or defend one of the squares.
func (p *Position) Attackers(of Bitboard) Bitboard {
	var attackers Bitboard
	for s := range of.All() {
		aimed := p.aimedAt(s, White)&p.byColor[White] | p.aimedAt(s, Black)&p.byColor[Black]
		attackers |= unblocked(aimed, s, p.Occupied())
	}
	return attackers
}

// Pinned is the pieces of both sides that alone shield their king from an enemy
// bishop, rook or queen.
func (p *Position) Pinned() Bitboard {
	var pinned Bitboard
	for c := range Color(2) {
		if p.variant != Standard && !p.canBeChecked(c) {
			continue
		}
		king := p.kings[c] & 63
		for enemies := p.aimedAt(king, c.Other()) & p.byColor[c^1]; enemies != 0; enemies &= enemies - 1 {
			shields := between[king][lowest(enemies)] & p.Occupied()
			if !several(shields) {
				pinned |= shields & p.byColor[c]
			}
		}
	}
	return pinned
}
