package rules

// Find is the number of plies after which some moves from p first reach a position,
// by any move order. Move counters do not matter.
func (p *Position) Find(moves []Move, target *Position) (plies int, found bool) {
	// Only a ply with the right occupied squares is worth a board, and too few pieces end the search.
	want, occupied := target.Occupied(), p.Occupied()
	pieces := want.Count()
	if p.variant.HasDrops() {
		pieces = 0
	}
	board, played := *p, 0
	for ; occupied.Count() >= pieces; plies++ {
		if occupied == want {
			board.PlayAll(moves[played:plies])
			played = plies
			if board.Key() == target.Key() {
				return plies, true
			}
		}
		if plies == len(moves) {
			break
		}
		occupied = moves[plies].Occupy(occupied)
	}
	return 0, false
}
