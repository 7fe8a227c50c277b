package rules

// playPackedInVariant is PlayPacked for a variant, into moves. It returns how many it has played.
func (p *Position) playPackedInVariant(moves []Move, sans []PackedSAN) (n int) {
	for ; n < len(sans) && !p.isStopped(); n++ {
		if p.variant == Crazyhouse {
			if n = p.playUsualCrazyhouse(moves, sans, n); n == len(sans) {
				break
			}
		}
		if moves[n] = p.playVariantPattern(sans[n]); moves[n] != 0 {
			continue
		}
		if moves[n] = p.playCanonical(sans[n]); moves[n] == 0 {
			break
		}
	}
	return n
}

// playVariantPattern plays a move that has a pattern, and that just one piece can reach. It returns 0 for any other.
func (p *Position) playVariantPattern(san PackedSAN) Move {
	e, us, occupied := patternFor(san), p.turn&1, p.Occupied()
	mover := unblocked(e.origins[us]&p.pieces(us, e.role), e.to, occupied)
	if e.san != san || mover == 0 || several(mover) || e.target&occupied != e.victim || e.victim&p.byColor[us] != 0 {
		return 0
	}
	m := p.inVariant(newMove(e.role, lowest(mover), e.to, p.roles[e.to&63]))
	before := *p
	p.playInVariant(m)
	if p.inCheck != e.checks() || before.offenceGiven(m, p) != noOffence {
		*p = before
		return 0
	}
	return m
}
