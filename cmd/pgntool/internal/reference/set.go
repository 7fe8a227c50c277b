// Package reference holds every position of some games, and finds where another game leaves them.
package reference

import (
	"fmt"
	"slices"
	"unsafe"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/rules"
)

// Set holds positions in about 12 bytes each. The zero Set is empty. Once it is loaded, it may be shared.
//
// It is many small tables that each grow by a quarter, in place, so that loading needs no more memory than the result.
// It keeps 74 bits of a position's hash: 10 choose the table, and 64 lie in it.
type Set struct {
	tables [tableCount]table
	shapes shapeFilter
	moving []uint64 // the values of a table that grows
}

const tableCount = 1024

// hash stands for a position. Its value is never 0.
type hash struct {
	table uint16
	value uint64
}

// hashOf takes the key's bytes as they lie, and so knows of all that the rules put in it.
func hashOf(key *rules.Key) hash {
	h := xxh3.Hash128(unsafe.Slice((*byte)(unsafe.Pointer(key)), unsafe.Sizeof(*key)))
	return hash{value: max(h.Lo, 1), table: uint16(h.Hi % tableCount)}
}

func (s *Set) has(h hash) bool { return s.tables[h.table].has(h.value) }

func (s *Set) add(h hash) {
	t := &s.tables[h.table]
	if t.isFull() {
		s.moving = slices.AppendSeq(s.moving[:0], t.all())
		t.grow(s.moving)
	}
	t.add(h.value)
}

// Len is the number of positions.
func (s *Set) Len() (positions int64) {
	for i := range s.tables {
		positions += int64(s.tables[i].used)
	}
	return positions
}

// Hash identifies the positions, whatever the files, the order and the games that they came in.
func (s *Set) Hash() string {
	var sum uint64
	for i := range s.tables {
		for value := range s.tables[i].all() {
			sum += value
		}
	}
	return fmt.Sprintf("%016x", sum)
}
