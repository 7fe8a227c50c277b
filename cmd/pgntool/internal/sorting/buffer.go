package sorting

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// buffer is the records that are in memory. The zero buffer is empty.
type buffer struct {
	// blocks holds the records. Those from used on are empty, and wait to be used again.
	blocks  [][]byte
	used    int
	entries []entry
	// size is the bytes of the used blocks and of the entries.
	size int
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

func (b *buffer) add(key, value []byte) {
	block := b.blockWithRoom(recordSize(key, value))
	var start [16]byte
	copy(start[:], key)
	b.entries = append(b.entries, entry{
		keyStart: [2]uint64{binary.BigEndian.Uint64(start[:]), binary.BigEndian.Uint64(start[8:])},
		block:    uint32(b.used - 1),
		offset:   uint32(len(*block)),
	})
	b.size += entryCost
	*block = appendRecord(*block, key, value)
}

func (b *buffer) blockWithRoom(size int) *[]byte {
	if b.used > 0 && len(b.blocks[b.used-1])+size <= cap(b.blocks[b.used-1]) {
		return &b.blocks[b.used-1]
	}
	if b.used == len(b.blocks) {
		b.blocks = append(b.blocks, nil)
	}
	block := &b.blocks[b.used]
	b.used++
	if want := max(size, blockSize); cap(*block) != want {
		*block = make([]byte, 0, want)
	}
	b.size += cap(*block)
	return block
}

func (b *buffer) record(e entry) record { return recordAt(b.blocks[e.block][e.offset:]) }

// sort orders the entries by their keys, and then as they were added.
func (b *buffer) sort() { slices.SortFunc(b.entries, b.compare) }

func (b *buffer) compare(x, y entry) int {
	for i := range x.keyStart {
		if x.keyStart[i] != y.keyStart[i] {
			return cmp.Compare(x.keyStart[i], y.keyStart[i])
		}
	}
	byKey := bytes.Compare(b.record(x).key(), b.record(y).key())
	return cmp.Or(byKey, cmp.Compare(x.block, y.block), cmp.Compare(x.offset, y.offset))
}

// cutAfter keeps the sorted entries of so many different keys. It returns the last of those keys, or nil if there are no more.
func (b *buffer) cutAfter(keys int64) []byte {
	var last []byte
	for i, e := range b.entries {
		key := b.record(e).key()
		if i > 0 && bytes.Equal(key, last) {
			continue
		}
		if keys == 0 {
			b.entries = b.entries[:i]
			return last
		}
		keys--
		last = key
	}
	return nil
}

// compact frees the memory of the records that have been cut.
func (b *buffer) compact() {
	var kept buffer
	for _, e := range b.entries {
		r := b.record(e)
		kept.add(r.key(), r.value())
	}
	*b = kept
}

// reset empties the buffer, and keeps the blocks of the usual size.
func (b *buffer) reset() {
	for i, block := range b.blocks {
		b.blocks[i] = block[:0]
		if cap(block) > blockSize {
			b.blocks[i] = nil
		}
	}
	*b = buffer{blocks: b.blocks, entries: b.entries[:0]}
}
