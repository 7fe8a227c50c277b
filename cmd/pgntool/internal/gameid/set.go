package gameid

import (
	"encoding/binary"
	"math/bits"
)

// Set holds IDs in about 22 bytes each. The zero Set is empty.
//
// It is many small tables that each grow by a quarter, so that growing never needs
// a second copy of the whole.
type Set struct {
	tables  [1024]table
	hasZero bool
}

type table struct {
	slots []ID // the zero ID marks a free slot
	used  int
}

// Add reports whether the ID is new.
func (s *Set) Add(id ID) bool {
	if id == (ID{}) {
		isNew := !s.hasZero
		s.hasZero = true
		return isNew
	}
	t := &s.tables[int(binary.LittleEndian.Uint16(id[8:]))%len(s.tables)]
	if t.used >= len(t.slots)*7/8 {
		old := t.slots
		t.slots, t.used = make([]ID, len(old)+len(old)/4+8), 0
		for _, known := range old {
			if known != (ID{}) {
				t.add(known)
			}
		}
	}
	return t.add(id)
}

func (t *table) add(id ID) bool {
	for i, _ := bits.Mul64(binary.LittleEndian.Uint64(id[:]), uint64(len(t.slots))); ; i++ {
		if i == uint64(len(t.slots)) {
			i = 0
		}
		switch t.slots[i] {
		case id:
			return false
		case ID{}:
			t.slots[i] = id
			t.used++
			return true
		}
	}
}
