package rules

// In King of the Hill a side also wins by bringing its king to the centre. A bare king can do that.

// hill is d4, e4, d5 and e5.
const hill Bitboard = 0x1818 << 24

func (p *Position) hillVerdict() verdict {
	kings := p.byRole[King] & hill
	if kings == 0 {
		return playOn
	}
	_, owner := p.At(lowest(kings))
	return winFor(owner)
}
