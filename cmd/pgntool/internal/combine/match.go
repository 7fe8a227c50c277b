package combine

import (
	"math/bits"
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
	return candidate(m.slot(i).keys[f])<<32 | candidate(i)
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
	for _, features := range searches {
		m.candidates = m.candidates[:0]
		for i := range m.size {
			if c := m.candidate(i, features[0]); c.key() != 0 && !m.isDropped(i) {
				m.candidates = append(m.candidates, c)
			}
		}
		if err := m.search(m.candidates, features[1:]); err != nil {
			return err
		}
	}
	return nil
}

// search compares the candidates that have the same key, and divides crowds by the further features.
func (m *matcher) search(candidates []candidate, further []feature) (err error) {
	slices.Sort(candidates)
	for len(candidates) > 0 && err == nil {
		size := 1
		for size < len(candidates) && candidates[size].key() == candidates[0].key() {
			size++
		}
		if size > crowd && len(further) > 0 {
			for i, c := range candidates[:size] {
				candidates[i] = m.candidate(c.index(), further[0])
			}
			err = m.search(candidates[:size], further[1:])
		} else if size > 1 {
			err = m.compareInGroups(candidates[:size])
		}
		candidates = candidates[size:]
	}
	return err
}

// compareInGroups meets a crowd only if its games are all the same. Later rounds merge what is left of it.
func (m *matcher) compareInGroups(candidates []candidate) error {
	for group := range slices.Chunk(candidates, crowd) {
		if err := m.compare(group); err != nil {
			return err
		}
	}
	return nil
}

// members is a set of a group's games.
type members uint32

// compare judges each pair of a group, and notes each game's closest copies.
func (m *matcher) compare(group []candidate) error {
	var closest, others [crowd]members
	var verdicts [crowd]verdict
	note := func(i, j int, v verdict) {
		switch {
		case v.finding == twoGames:
			others[i] |= 1 << j
		case v.finding == unproven:
		case v.relation > verdicts[i].relation:
			closest[i], verdicts[i] = 1<<j, v
		case v.relation == verdicts[i].relation:
			closest[i] |= 1 << j
		}
	}
	for j, c := range group {
		if err := m.load(c.index(), &m.group[j]); err != nil {
			return err
		}
		for i := range j {
			v := judge(&m.group[i], &m.group[j])
			note(i, j, v)
			note(j, i, v)
		}
	}
	for i, c := range group {
		if closest[i] == 0 {
			continue
		}
		first := bits.TrailingZeros32(uint32(closest[i]))
		err := m.propose(c.index(), group[first].index(), verdicts[i], anyDiffer(closest[i], others[:len(group)]))
		if err != nil {
			return err
		}
	}
	return nil
}

func anyDiffer(set members, others []members) bool {
	for i := range others {
		if set&(1<<i) != 0 && set&others[i] != 0 {
			return true
		}
	}
	return false
}

// propose weighs the closest copy that one group has for a game against those of other groups.
func (m *matcher) propose(i, partner uint32, v verdict, isTorn bool) error {
	s := m.slot(i)
	switch {
	case v.relation < s.verdict.relation:
		return nil
	case v.relation > s.verdict.relation:
		s.partner, s.verdict, s.isTorn = partner, v, isTorn
		return nil
	case partner != s.partner:
		between, err := m.judgeSlots(partner, s.partner)
		if err != nil {
			return err
		}
		isTorn = isTorn || between.finding == twoGames
	}
	s.partner = min(s.partner, partner)
	s.isTorn = s.isTorn || isTorn
	return nil
}

// judgeSlots leaves the digests in m.one and m.other.
func (m *matcher) judgeSlots(i, j uint32) (verdict, error) {
	if err := m.load(i, &m.one); err != nil {
		return verdict{}, err
	}
	if err := m.load(j, &m.other); err != nil {
		return verdict{}, err
	}
	return judge(&m.one, &m.other), nil
}
