package combine

import "github.com/pgntool/pgntool/replay/batch"

// survivors is the outcome of merging the copies on a shelf.
type survivors struct {
	shelf *shelf
	// slots finds each game by its number.
	slots []uint32
	// haveMoved is set if some survivor is not the first of its copies.
	haveMoved bool
}

func newSurvivors(s *shelf) *survivors {
	result := &survivors{shelf: s, slots: make([]uint32, s.size)}
	for i := range s.size {
		number := s.slot(i).number
		result.slots[number] = i
		result.haveMoved = result.haveMoved || i >= s.known && number != i && !s.isDropped(i)
	}
	return result
}

func (s *survivors) count() uint32 { return s.shelf.size - s.shelf.known }

// slotOf takes a number of the second pass, which does not read the known games.
func (s *survivors) slotOf(number uint32) uint32 { return s.slots[s.shelf.known+number] }

func (s *survivors) lineKey(number uint32) uint32 {
	return s.shelf.slot(s.slotOf(number)).keys.of[wholeLine]
}

func (s *survivors) isDropped(number uint32) bool { return s.shelf.isDropped(s.slotOf(number)) }

func (s *survivors) edit(number uint32, g *batch.Game, spare *digest) (place uint32, isWritten bool, err error) {
	place = s.slotOf(number)
	if !s.shelf.slot(place).hasInherited {
		return place, true, nil
	}
	if err := s.shelf.load(place, spare); err != nil {
		return 0, false, err
	}
	spare.applyTo(&g.Game)
	return place, true, nil
}
