package grouping

import (
	"bytes"
	"encoding/binary"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/wire"
)

// Table gives each key a row of numbers, which start at 0. It takes about 30 bytes a row besides the key and
// the numbers, where a map takes over 100: it has no pointers, and grows by pages, which are never copied.
type Table struct {
	width int
	rows  int
	// pages has for each row the place of its key, and then its numbers.
	pages [][]int64
	// texts has the keys, each after its length.
	texts    [][]byte
	keyBytes int
	// slots has the upper half of a key's hash above its row's number plus one. An empty slot is 0.
	slots []uint64
}

const (
	pageRows = 512
	textSize = 32 << 10
	lowHalf  = 1<<32 - 1
	// MostRows is how many rows a table can hold.
	MostRows = 1<<31 - 1
)

// NewTable makes a table whose rows have so many numbers.
func NewTable(width int) *Table { return &Table{width: width} }

// Len is the number of rows.
func (t *Table) Len() int { return t.rows }

func (t *Table) size() int { return t.keyBytes + 8*(t.rows*(1+t.width)+len(t.slots)) }

// Row is the key and the numbers of a row. Rows count from 0, as they were added.
func (t *Table) Row(row int) (Key, []int64) {
	start := row % pageRows * (1 + t.width)
	stored := t.pages[row/pageRows][start : start+1+t.width]
	text := t.texts[stored[0]>>32][stored[0]&lowHalf:]
	length, size := binary.Uvarint(text)
	return text[size : size+int(length)], stored[1:]
}

// Find is the numbers of a key's row, which is added if it is new.
func (t *Table) Find(key Key) []int64 {
	if 4*t.rows >= 3*len(t.slots) {
		t.growSlots()
	}
	hash := xxh3.Hash(key) >> 32
	mask := uint64(len(t.slots) - 1)
	for at := hash & mask; ; at = (at + 1) & mask {
		slot := t.slots[at]
		if slot == 0 {
			t.slots[at] = hash<<32 | uint64(t.rows+1)
			return t.add(key)
		}
		if slot>>32 != hash {
			continue
		}
		if held, numbers := t.Row(int(slot&lowHalf) - 1); bytes.Equal(held, key) {
			return numbers
		}
	}
}

func (t *Table) growSlots() {
	old := t.slots
	t.slots = make([]uint64, max(2*len(old), 64))
	mask := uint64(len(t.slots) - 1)
	for _, slot := range old {
		if slot == 0 {
			continue
		}
		at := slot >> 32 & mask
		for t.slots[at] != 0 {
			at = (at + 1) & mask
		}
		t.slots[at] = slot
	}
}

func (t *Table) add(key Key) []int64 {
	if t.rows == len(t.pages)*pageRows {
		t.pages = append(t.pages, make([]int64, pageRows*(1+t.width)))
	}
	start := t.rows % pageRows * (1 + t.width)
	stored := t.pages[t.rows/pageRows][start : start+1+t.width]
	t.rows++
	clear(stored)
	stored[0] = t.store(key)
	return stored[1:]
}

// store returns the number of the text that holds the key, above its offset there.
func (t *Table) store(key Key) (place int64) {
	size := binary.MaxVarintLen32 + len(key)
	last := len(t.texts) - 1
	if last < 0 || len(t.texts[last])+size > cap(t.texts[last]) {
		t.texts = append(t.texts, make([]byte, 0, max(textSize, 8*size)))
		last++
	}
	place = int64(last)<<32 | int64(len(t.texts[last]))
	t.texts[last] = wire.AppendSized(t.texts[last], key)
	t.keyBytes += size
	return place
}

// reset empties the table, and keeps its pages and slots.
func (t *Table) reset() {
	clear(t.slots)
	*t = Table{width: t.width, pages: t.pages, slots: t.slots}
}
