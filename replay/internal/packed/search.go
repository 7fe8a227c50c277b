package packed

import (
	"slices"

	"github.com/pgntool/pgntool/rules"
)

// Query is what every game that a job wants must have. Each field may be zero.
type Query struct {
	// Tags must all pass.
	Tags []TagTest
	// Positions holds one that the main line reaches.
	Positions *rules.PositionSet
	// MostPieces is no less than the number of pieces in some position of the main line.
	MostPieces int
}

// TagTest passes if a game has one of some tags with a value that it accepts.
type TagTest struct {
	Names   []string
	Accepts func(value []byte) bool
}

// IsEmpty reports whether every game meets the query.
func (q *Query) IsEmpty() bool { return len(q.Tags) == 0 && q.Positions == nil && q.MostPieces == 0 }

// search is the memory in which a block answers a query.
type search struct {
	lazy
	// isOut is 1 for a game that cannot meet the query. passes and accepted serve one test of tags.
	isOut, passes, accepted []byte
	trail
}

// Search has a byte for each game, which is 0 if the game may meet a query. All callers must have
// the same query, since only the first one's is answered.
func (b *Block) Search(q *Query) ([]byte, error) {
	s := &b.search
	err := s.do(func() error {
		s.isOut = resized(s.isOut, b.Games)
		clear(s.isOut)
		for _, test := range q.Tags {
			if err := b.ruleOutByTags(test); err != nil {
				return err
			}
		}
		if err := b.ruleOutByPieces(q.MostPieces); err != nil || q.Positions == nil {
			return err
		}
		horizon := q.Positions.Horizon()
		if err := b.ruleOutByPieces(horizon.MostPieces()); err != nil {
			return err
		}
		return b.ruleOutByMoves(q.Positions, &horizon)
	})
	return s.isOut, err
}

// ruleOutByTags tries each value once, however many games have it.
func (b *Block) ruleOutByTags(test TagTest) error {
	s, t := &b.search, &b.tags
	s.passes = resized(s.passes, b.Games)
	clear(s.passes)
	var tried *column
	for _, name := range test.Names {
		i := t.laneOf(name)
		if i < 0 {
			return nil // a shape may have the tag
		}
		c := t.lanes[i].column
		if err := c.load(); err != nil {
			return err
		}
		if c != tried {
			s.tryValues(&c.values, test.Accepts)
			tried = c
		}
		s.markAccepted(&c.indexes, t.lanes[i].first)
	}
	for game, passes := range s.passes {
		s.isOut[game] |= passes ^ 1
	}
	return nil
}

func (s *search) tryValues(values *list, accepts func([]byte) bool) {
	s.accepted = resized(s.accepted, values.len())
	for i := range s.accepted {
		s.accepted[i] = 0
		if accepts(values.at(i)) {
			s.accepted[i] = 1
		}
	}
}

func (s *search) markAccepted(indexes *indexList, first int) {
	if !slices.Contains(s.accepted, 1) {
		return
	}
	for game := range s.passes {
		if index := indexes.at(first + game); index < len(s.accepted) {
			s.passes[game] |= s.accepted[index]
		}
	}
}

func (b *Block) ruleOutByPieces(most int) error {
	if most == 0 || most >= usualPieces {
		return nil
	}
	if err := b.pieces.load(); err != nil {
		return err
	}
	for game, pieces := range b.pieces.bytes {
		if int(pieces) > most {
			b.search.isOut[game] = 1
		}
	}
	return nil
}

const usualPieces = 32

// ruleOutByMoves follows each usual game until a position is reached, or none can be. The next
// games that share those moves have the same answer.
func (b *Block) ruleOutByMoves(positions *rules.PositionSet, horizon *rules.Horizon) error {
	sorted, isOut := &b.sorted, b.search.isOut
	if !slices.Contains(isOut, 0) {
		return nil
	}
	if err := sorted.load(); err != nil {
		return err
	}
	// decisive is how many plies gave the answer, or more than any game shares.
	const none = headPlies + 1
	decisive, isReached := none, false
	for rank, shared := range sorted.shared {
		game := sorted.order.at(rank)
		if int(shared) < decisive {
			if isOut[game] == 1 {
				decisive = none
				continue
			}
			var err error
			if decisive, isReached, err = b.follow(&sorted.lines[game], positions, horizon); err != nil {
				return err
			}
		}
		if !isReached {
			isOut[game] = 1
		}
	}
	return nil
}

// follow plays a usual game as far as it must, and returns how many plies that is.
func (b *Block) follow(line *sortedLine, positions *rules.PositionSet, horizon *rules.Horizon) (decisive int, isReached bool, err error) {
	s, start, head := &b.search, rules.Start(), line.head()
	s.rewind(head)
	for codes := head[len(s.moves):]; ; {
		if within := horizon.Within(s.moves); within < len(s.moves) {
			return within + 1, positions.IsReached(&start, s.moves[:within]), nil
		}
		if len(s.moves) == headPlies {
			if positions.IsReached(&start, s.moves) {
				return headPlies, true, nil
			}
			if codes, err = b.sorted.tail(line); err != nil {
				return 0, false, err
			}
		}
		if len(codes) == 0 {
			return mostUsualPlies + 1, positions.IsReached(&start, s.moves), nil
		}
		if codes, err = s.advance(codes); err != nil {
			return 0, false, err
		}
	}
}

// stride is how many plies of a head are played at a time.
const stride = headPlies / 3

// trail is the line that a search has followed last.
type trail struct {
	codes  []byte
	moves  []rules.Move
	lineup rules.Lineup
	// earlier has the lineup before each stride of the head.
	earlier [headPlies / stride]rules.Lineup
}

// rewind goes back to the last stride that a head shares with the trail.
func (t *trail) rewind(head []byte) {
	strides := min(sharedLength(head, t.codes), len(t.codes)-1) / stride
	if t.lineup = t.earlier[strides]; strides == 0 {
		t.lineup = *usualLineup()
	}
	t.codes, t.moves = t.codes[:strides*stride], t.moves[:strides*stride]
}

// advance plays some of the codes, and returns the rest. In a tail it doubles the plies.
func (t *trail) advance(codes []byte) (rest []byte, err error) {
	count := min(len(codes), len(t.moves))
	if len(t.moves) < headPlies {
		count = min(len(codes), stride)
		t.earlier[len(t.moves)/stride] = t.lineup
		t.codes = append(t.codes, codes[:count]...)
	}
	var ok bool
	if t.moves, ok = t.lineup.Play(t.moves, codes[:count]); !ok {
		t.codes = t.codes[:0]
		return nil, errMalformed
	}
	return codes[count:], nil
}
