package combine

import (
	"errors"
	"math"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/scratch"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/wire"
	"github.com/pgntool/pgntool/pgn"
)

// shelf has a slot for each game, in input order. When two copies are merged, the survivor's
// digest goes to the earlier slot, and the dropped one's to the later.
type shelf struct {
	digests scratch.File
	// pages holds the slots, so that growing never needs a second copy of them.
	pages []*[pageSize]slot
	size  uint32
	// known is how many games came from the files of --not-in. They stand first.
	known uint32
}

const (
	pageSize = 1 << 12
	// heldDigests is how many bytes of digests need no file.
	heldDigests = 4 << 20
)

// slot is all that stays in memory of a game.
type slot struct {
	stored
	// home is the slot itself, or an earlier one into which it was merged.
	home uint32
	closest
}

// closest is what is known of a game's closest copies.
type closest struct {
	// partner is the first slot that holds one of the closest copies, and verdict is how they
	// compare. After a merge, it is the number of the game to which this one gave way.
	partner uint32
	verdict verdict
	// isTorn is set if the closest copies are not all one game.
	isTorn bool
}

// stored finds a digest.
type stored struct {
	offset       int64
	size, number uint32
	keys         keys
	// hasInherited is set if the digest has tags or a result that its game lacks.
	hasInherited bool
	// hasOwnNotes is set if the game has notes, unless it gave way to a copy with the same movetext.
	hasOwnNotes bool
}

func (s *shelf) slot(i uint32) *slot { return &s.pages[i/pageSize][i%pageSize] }

func (s *shelf) isDropped(i uint32) bool { return s.slot(i).home != i }

// add numbers a game, and gives it the next slot. Its movetext is stored apart, since no comparison needs it.
func (s *shelf) add(movetext, encoded []byte, k keys) error {
	if s.size == math.MaxUint32 {
		return errors.New("cannot combine more than four billion games")
	}
	if s.size%pageSize == 0 {
		s.pages = append(s.pages, new([pageSize]slot))
	}
	added := s.slot(s.size)
	added.number = s.size
	added.home = s.size
	added.hasOwnNotes = len(movetext) > 0
	s.size++
	setMovetextAt(encoded, s.digests.Size())
	if _, err := s.digests.Write(movetext); err != nil {
		return err
	}
	return s.store(added, encoded, k)
}

func (s *shelf) store(into *slot, encoded []byte, k keys) error {
	into.keys = k
	into.offset = s.digests.Size()
	into.size = uint32(len(encoded))
	_, err := s.digests.Write(encoded)
	return err
}

// load reads a slot's digest into d.
func (s *shelf) load(i uint32, d *digest) error {
	from := s.slot(i)
	d.encoded = slices.Grow(d.encoded[:0], int(from.size))[:from.size]
	if err := d.reader.Fill(d.encoded, &s.digests, from.offset); err != nil {
		return err
	}
	d.decode()
	d.number = from.number
	return nil
}

// loadMovetext reads that of a game with notes, by way of its digest.
func (s *shelf) loadMovetext(i uint32, d *digest) (*pgn.Line, error) {
	if err := s.load(i, d); err != nil {
		return nil, err
	}
	encoded := make([]byte, d.movetextSize)
	if _, err := s.digests.ReadAt(encoded, int64(d.movetextAt)); err != nil {
		return nil, err
	}
	rest := wire.Reader(encoded)
	return rest.Line(), nil
}

// swap exchanges the digests of two slots.
func (s *shelf) swap(i, j uint32) {
	a, b := s.slot(i), s.slot(j)
	a.stored, b.stored = b.stored, a.stored
}

// survivorOf is the slot that holds what is left of a slot's game.
func (s *shelf) survivorOf(i uint32) uint32 {
	for s.isDropped(i) {
		i = s.slot(i).home
	}
	return i
}
