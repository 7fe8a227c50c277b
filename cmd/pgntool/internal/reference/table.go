package reference

import (
	"iter"
	"math/bits"
)

// table is an ordered hash table: a search passes only larger values. So the search for a
// value that is not there, which is nearly every one, ends as soon as any other.
type table struct {
	// pages are kept when the table grows, so that it leaves no garbage. 0 marks a free slot.
	pages []*[pageSize]uint64
	used  uint
}

const pageSize = 128

func (t *table) size() uint { return uint(len(t.pages)) * pageSize }

func (t *table) at(slot uint) *uint64 { return &t.pages[slot/pageSize][slot%pageSize] }

// home goes by the low bits, since the high ones decide the order.
func (t *table) home(value uint64) uint {
	slot, _ := bits.Mul64(value<<32, uint64(t.size()))
	return uint(slot)
}

func (t *table) next(slot uint) uint {
	if slot+1 == t.size() {
		return 0
	}
	return slot + 1
}

func (t *table) has(value uint64) bool {
	if t.used == 0 {
		return false
	}
	slot := t.home(value)
	for *t.at(slot) > value {
		slot = t.next(slot)
	}
	return *t.at(slot) == value
}

// add needs a table that is not full.
func (t *table) add(value uint64) {
	for slot := t.home(value); *t.at(slot) != value; slot = t.next(slot) {
		if held := t.at(slot); *held < value {
			*held, value = value, *held
		}
		if value == 0 {
			t.used++
			return
		}
	}
}

func (t *table) isFull() bool { return t.used >= t.size()*3/4 }

// grow is given a copy of the table's values.
func (t *table) grow(values []uint64) {
	for _, page := range t.pages {
		clear(page[:])
	}
	for range len(t.pages)/4 + 1 {
		t.pages = append(t.pages, new([pageSize]uint64))
	}
	t.used = 0
	for _, value := range values {
		t.add(value)
	}
}

func (t *table) all() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for slot := range t.size() {
			if value := *t.at(slot); value != 0 && !yield(value) {
				return
			}
		}
	}
}
