package rules

import "math/bits"

// PositionSet is some positions to look for in games. A search takes about as long for many as for one.
// It never changes, and may be shared. A position of ordinary chess also stands for the same board
// in every variant, whatever is in the pockets and however many checks were given.
type PositionSet struct {
	keys map[Key]struct{}
	// only is set if there is just one, which needs no table.
	only *Position
	// shapes is a Bloom filter of the positions' occupied squares.
	shapes []uint64
	// fewest and most bound the positions' numbers of pieces.
	fewest, most int
	homePawns    Bitboard // see [Horizon]
}

// NewPositionSet makes the set of the positions with these keys.
func NewPositionSet(keys ...Key) *PositionSet {
	s := &PositionSet{keys: make(map[Key]struct{}, len(keys)), shapes: make([]uint64, len(keys)/2+64), fewest: 64, homePawns: everySquare}
	for _, key := range keys {
		s.keys[key] = struct{}{}
		occupied := key.planes[0] | key.planes[1] | key.planes[2]
		word, mask := s.shapeOf(occupied)
		*word |= mask
		s.fewest = min(s.fewest, occupied.Count())
		s.most = max(s.most, occupied.Count())
		s.homePawns &= key.homePawns()
	}
	if len(s.keys) == 1 {
		s.only = new(keys[0].Position())
	}
	return s
}

// shapeOf picks three bits in one word of the filter, so that a test reads memory once.
func (s *PositionSet) shapeOf(occupied Bitboard) (word *uint64, mask uint64) {
	high, low := bits.Mul64(uint64(occupied), 0x9E3779B97F4A7C15)
	hash := high ^ low
	place, _ := bits.Mul64(hash, uint64(len(s.shapes)))
	return &s.shapes[place], 1<<(hash&63) | 1<<(hash>>6&63) | 1<<(hash>>12&63)
}

// IsReached reports whether the start, or the position after one of the moves, is in the set.
func (s *PositionSet) IsReached(start *Position, moves []Move) bool {
	if start.variant != Standard {
		return s.isReachedInVariant(start, moves)
	}
	if s.only != nil {
		_, found := start.Find(moves, s.only)
		return found
	}
	board, played := *start, 0
	occupied := start.Occupied()
	for ply := 0; occupied.Count() >= s.fewest; ply++ {
		if word, mask := s.shapeOf(occupied); occupied.Count() <= s.most && *word&mask == mask {
			board.PlayAll(moves[played:ply])
			played = ply
			if s.has(board.Key()) {
				return true
			}
		}
		if ply == len(moves) {
			break
		}
		occupied = moves[ply].Occupy(occupied)
	}
	return false
}

func (s *PositionSet) isReachedInVariant(start *Position, moves []Move) bool {
	board := *start
	for _, m := range moves {
		if s.holds(&board) {
			return true
		}
		board.Play(m)
	}
	return s.holds(&board)
}

// holds reports whether the set has a position of a variant, or its board.
func (s *PositionSet) holds(p *Position) bool {
	if word, mask := s.shapeOf(p.Occupied()); *word&mask != mask {
		return false
	}
	if s.has(p.Key()) {
		return true
	}
	// Where there is no castling, any rights will do.
	var optional Bitboard
	if !p.hasCastling(Black) {
		optional = p.ordinaryRights()
	}
	for rights := optional; ; rights = (rights - 1) & optional {
		key := p.boardKey()
		key.state |= uint64(rights)
		if found := s.has(key); found || rights == 0 {
			return found
		}
	}
}

func (s *PositionSet) has(key Key) bool {
	_, found := s.keys[key]
	return found
}
