package rules

// Horizon tells when a game of ordinary chess can no longer reach any of some positions.
// It goes by what never comes back: a piece that was taken, and a pawn that has left its home.
type Horizon struct {
	// homePawns stand on their first squares in every position.
	homePawns Bitboard
	// fewest and most bound the positions' numbers of pieces.
	fewest, most int
}

// Horizon is that of the set's positions.
func (s *PositionSet) Horizon() Horizon { return Horizon{s.homePawns, s.fewest, s.most} }

func (k Key) homePawns() Bitboard {
	pawns, black := k.planes[0]&^(k.planes[1]|k.planes[2]), k.planes[3]
	return pawns & (RankSquares(1)&^black | RankSquares(6)&black)
}

// MostPieces is how many the fullest of the positions has. A game that ends with more reaches none.
func (h *Horizon) MostPieces() int { return h.most }

// Within is how many of the moves from the usual start can be played while one of the positions may still come.
func (h *Horizon) Within(moves []Move) (plies int) {
	spare := startPosition.Occupied().Count() - h.fewest
	for i, m := range moves {
		if m.Captured() != NoRole {
			spare--
		}
		if spare < 0 || (m.From().Bitboard()|m.To().Bitboard())&h.homePawns != 0 {
			return i
		}
	}
	return len(moves)
}
