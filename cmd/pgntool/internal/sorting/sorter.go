// Package sorting puts games in order, however many there are.
package sorting

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/scratch"
)

// Sorter orders values by the bytes of their keys, and keeps the order of those with equal
// keys. When its memory is full, it writes a sorted run to a temporary file, and it merges
// the runs at the end.
type Sorter struct {
	memory int
	// blocks holds the records. Those from used on are empty, and wait to be used again.
	blocks  [][]byte
	used    int
	held    int
	entries []entry

	spilled scratch.File
	runEnds []int64
}

// entry finds a record in the blocks. The start of its key settles most comparisons.
type entry struct {
	keyStart      [2]uint64
	block, offset uint32
}

const (
	blockSize = 1 << 20
	// entryCost is an entry's size, and as much again for the growth of their slice.
	entryCost = 2 * 24
)

// New makes a sorter that holds so many bytes, and the rest in a folder. Close it after use.
func New(memory int, folder string) *Sorter {
	return &Sorter{memory: memory, spilled: scratch.File{Folder: folder, Held: blockSize}}
}

// Close removes the temporary file.
func (s *Sorter) Close() { s.spilled.Close() }

// Add copies a key and its value.
func (s *Sorter) Add(key, value []byte) error {
	size := headerSize + len(key) + len(value)
	if s.held+size > s.memory && len(s.entries) > 0 {
		if err := s.spill(); err != nil {
			return err
		}
	}
	block := s.blockWithRoom(size)
	var start [16]byte
	copy(start[:], key)
	s.entries = append(s.entries, entry{
		keyStart: [2]uint64{binary.BigEndian.Uint64(start[:]), binary.BigEndian.Uint64(start[8:])},
		block:    uint32(s.used - 1), offset: uint32(len(*block)),
	})
	s.held += entryCost
	*block = appendRecord(*block, key, value)
	return nil
}

func (s *Sorter) blockWithRoom(size int) *[]byte {
	if s.used > 0 && len(s.blocks[s.used-1])+size <= cap(s.blocks[s.used-1]) {
		return &s.blocks[s.used-1]
	}
	if s.used == len(s.blocks) {
		s.blocks = append(s.blocks, nil)
	}
	block := &s.blocks[s.used]
	s.used++
	if want := max(size, blockSize); cap(*block) != want {
		*block = make([]byte, 0, want)
	}
	s.held += cap(*block)
	return block
}

func (s *Sorter) record(e entry) record { return recordAt(s.blocks[e.block][e.offset:]) }

func (s *Sorter) compare(a, b entry) int {
	for i := range a.keyStart {
		if a.keyStart[i] != b.keyStart[i] {
			return cmp.Compare(a.keyStart[i], b.keyStart[i])
		}
	}
	byKey := bytes.Compare(s.record(a).key(), s.record(b).key())
	return cmp.Or(byKey, cmp.Compare(a.block, b.block), cmp.Compare(a.offset, b.offset))
}

// spill moves all that is in memory to the file, as one more run.
func (s *Sorter) spill() error {
	slices.SortFunc(s.entries, s.compare)
	for _, e := range s.entries {
		if _, err := s.spilled.Write(s.record(e)); err != nil {
			return err
		}
	}
	s.runEnds = append(s.runEnds, s.spilled.Size())
	for i, block := range s.blocks {
		s.blocks[i] = block[:0]
		if cap(block) > blockSize {
			s.blocks[i] = nil
		}
	}
	s.entries = s.entries[:0]
	s.used, s.held = 0, 0
	return nil
}

// Each gives take the values in order, until it returns an error. Call it once, after the last Add.
func (s *Sorter) Each(take func(value []byte) error) error {
	if len(s.runEnds) > 0 {
		if err := s.spill(); err != nil {
			return err
		}
		return s.merge(take)
	}
	slices.SortFunc(s.entries, s.compare)
	for _, e := range s.entries {
		if err := take(s.record(e).value()); err != nil {
			return err
		}
	}
	return nil
}
