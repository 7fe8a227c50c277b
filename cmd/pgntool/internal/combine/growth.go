package combine

import (
	"math"
	"slices"
)

// compareBeginnings finds the growing copies of live games in a crowd. It compares each
// game that no other continues with those that are its beginnings.
func (m *matcher) compareBeginnings(group []candidate) error {
	m.rekey(group, wholeLine)
	slices.Sort(group)
	longestFirst, lengths, err := m.measure(group)
	if err != nil {
		return err
	}
	// meetings counts the longer games that a line has met. The first game with that line holds the count.
	meetings := make([]uint8, len(group))
	find := func(key uint32) (first int, found bool) {
		first, _ = slices.BinarySearch(group, candidate(key)<<32)
		return first, first < len(group) && group[first].key() == key
	}
	long := &m.group[0]
	for _, c := range longestFirst {
		// One game stands for all that have its line.
		if own, _ := find(m.slot(c.index()).keys.of[wholeLine]); meetings[own] > 0 || group[own].index() != c.index() {
			continue
		}
		if err := m.load(c.index(), long); err != nil {
			return err
		}
		shorter, _ := slices.BinarySearch(lengths, long.line.plies())
		for _, plies := range lengths[:shorter] {
			first, found := find(long.keyOfPlies(0, plies))
			if !found || meetings[first] == crowd {
				continue
			}
			meetings[first]++
			if err := m.compareWithLine(c.index(), long, group[first:]); err != nil {
				return err
			}
		}
	}
	return nil
}

// measure orders a group by the length of its games, and lists the lengths from the least.
func (m *matcher) measure(group []candidate) (longestFirst []candidate, lengths []int, err error) {
	longestFirst = make([]candidate, len(group))
	for i, c := range group {
		if err := m.load(c.index(), &m.one); err != nil {
			return nil, nil, err
		}
		longestFirst[i] = candidate(math.MaxUint32-uint32(m.one.line.plies()))<<32 | candidate(c.index())
	}
	slices.Sort(longestFirst)
	for _, c := range slices.Backward(longestFirst) {
		if plies := int(math.MaxUint32 - c.key()); len(lengths) == 0 || plies > lengths[len(lengths)-1] {
			lengths = append(lengths, plies)
		}
	}
	return longestFirst, lengths, nil
}

// compareWithLine compares the game of a slot with the candidates that have the first one's key.
func (m *matcher) compareWithLine(i uint32, long *digest, candidates []candidate) error {
	short := &m.group[1]
	for _, c := range candidates {
		if c.key() != candidates[0].key() {
			break
		}
		if c.index() == i {
			continue
		}
		if err := m.load(c.index(), short); err != nil {
			return err
		}
		v := m.prefer.judge(short, long)
		if v.finding != oneGame {
			continue
		}
		if err := m.propose(c.index(), i, v, false); err != nil {
			return err
		}
		if err := m.propose(i, c.index(), v, false); err != nil {
			return err
		}
	}
	return nil
}
