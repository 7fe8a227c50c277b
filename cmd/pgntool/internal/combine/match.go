package combine

import (
	"iter"
	"slices"
)

// crowd is the most games that are all compared with each other. It keeps the time linear.
const crowd = 32

// matcher finds the copies on a shelf, and merges them.
type matcher struct {
	*shelf
	candidates []candidate
	group      [crowd]digest
	one, other digest
	encoded    []byte
}

// candidate is a key above a slot's index, so that sorting brings equal keys together in input order.
type candidate uint64

func (c candidate) key() uint32 { return uint32(c >> 32) }

func (c candidate) index() uint32 { return uint32(c) }

func (m *matcher) candidate(i uint32, f feature) candidate {
	return candidate(m.slot(i).keys.of[f])<<32 | candidate(i)
}

// mergeCopies works in rounds, since a survivor with inherited tags may match further games.
// The last round merges nothing, and it sees just what a run over the output would see.
func (s *shelf) mergeCopies() error {
	m := matcher{shelf: s, candidates: make([]candidate, 0, s.size)}
	for {
		if err := m.findPartners(); err != nil {
			return err
		}
		merged, err := m.mergePartners()
		if !merged || err != nil {
			return err
		}
	}
}

func (m *matcher) findPartners() error {
	for i := range m.size {
		if s := m.slot(i); !m.isDropped(i) {
			s.partner, s.verdict, s.isTorn = i, verdict{}, false
		}
	}
	for _, s := range searches {
		m.candidates = m.candidates[:0]
		for i := range m.size {
			if c := m.candidate(i, s.feature); c.key() != 0 && !m.isDropped(i) {
				m.candidates = append(m.candidates, c)
			}
		}
		if err := m.search(m.candidates, s); err != nil {
			return err
		}
	}
	return nil
}

// search compares the candidates that have the same key.
func (m *matcher) search(candidates []candidate, s search) (err error) {
	for group := range sharingKeys(candidates) {
		switch {
		case s.met != nil && m.allShare(group, s.met):
		case len(group) <= crowd:
			err = m.compare(group)
		case len(s.further) > 0:
			m.rekey(group, s.further[0])
			err = m.search(group, search{further: s.further[1:], met: s.met})
		default:
			err = m.thin(group)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// sharingKeys sorts the candidates, and yields each run of several with one key.
func sharingKeys(candidates []candidate) iter.Seq[[]candidate] {
	return func(yield func([]candidate) bool) {
		slices.Sort(candidates)
		for rest := candidates; len(rest) > 0; {
			size := 1
			for size < len(rest) && rest[size].key() == rest[0].key() {
				size++
			}
			if size > 1 && !yield(rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

func (m *matcher) rekey(group []candidate, f feature) {
	for i, c := range group {
		group[i] = m.candidate(c.index(), f)
	}
}

func (m *matcher) allShare(group []candidate, features []feature) bool {
	first := &m.slot(group[0].index()).keys
	for _, c := range group[1:] {
		for _, f := range features {
			if m.slot(c.index()).keys.of[f] != first.of[f] {
				return false
			}
		}
	}
	return true
}

// thin meets a crowd with one line, one pair of players and one sitting. It compares
// neighbours, and identical games wherever they stand. Later rounds merge what is left.
func (m *matcher) thin(group []candidate) error {
	if !m.allShare(group, []feature{everything}) {
		if err := m.compareNeighbours(group); err != nil {
			return err
		}
	}
	m.rekey(group, everything)
	for twins := range sharingKeys(group) {
		if err := m.compareNeighbours(twins); err != nil {
			return err
		}
	}
	return nil
}

func (m *matcher) compareNeighbours(candidates []candidate) error {
	for group := range slices.Chunk(candidates, crowd) {
		if err := m.compare(group); err != nil {
			return err
		}
	}
	return nil
}
