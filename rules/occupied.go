package rules

// AppendOccupied appends the occupied squares of p, and of the position after each of some moves from it.
// That is much quicker than playing them.
func (p *Position) AppendOccupied(dst []Bitboard, moves []Move) []Bitboard {
	occupied := p.Occupied()
	dst = append(dst, occupied)
	for _, m := range moves {
		occupied = m.Occupy(occupied)
		dst = append(dst, occupied)
	}
	return dst
}
