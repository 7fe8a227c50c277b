package stats

import (
	"hash/maphash"
	"iter"

	"github.com/pgntool/pgntool/rules"
)

// branch is what a tree has counted of a move in a position. It holds no pointer, so the collector passes it by.
type branch struct {
	from       rules.Key
	move       rules.Move
	lastSerial uint32   // of the last game that was counted
	results    [4]int64 // by pgn.Result, with the unfinished under NoResult
	ratings    ratingSum
}

// branchTable numbers branches by their position and move, from 1. A tree has millions, and a Go map would take
// half as much memory again, and copy the positions whenever it grows. The zero table is empty.
type branchTable struct {
	paged[branch]
	count uint32
	// slots is an index with linear probing. Its length is a power of two.
	slots []slot
	// fetched keeps the compiler from dropping the reads of prefetch.
	fetched uint32
}

type slot struct {
	hash   uint32
	number uint32 // of the branch; 0 in a free slot
}

// lookup asks for the branch of a move. The table fills in the slot.
type lookup struct {
	from rules.Key
	move rules.Move
	slot
}

var keySeed = maphash.MakeSeed()

// all yields each branch with its number.
func (t *branchTable) all() iter.Seq2[uint32, *branch] {
	return func(yield func(uint32, *branch) bool) {
		for number := uint32(1); number <= t.count; number++ {
			if !yield(number, t.at(number)) {
				return
			}
		}
	}
}

// find gives each lookup the number of its branch, which is added if it is new.
func (t *branchTable) find(lookups []lookup) {
	for int(t.count)+len(lookups) >= len(t.slots)/4*3 {
		t.grow()
	}
	t.extendTo(t.count + uint32(len(lookups)))
	for i := range lookups {
		l := &lookups[i]
		l.hash = uint32(maphash.Comparable(keySeed, l.from)) + uint32(l.move)*0x9E3779B1
	}
	t.prefetch(lookups)
	for i := range lookups {
		lookups[i].number = t.probe(&lookups[i])
	}
}

// prefetch reads what the lookups are likely to need. No read waits for another, so the
// processor fetches them from memory side by side, where probe would wait for each in turn.
func (t *branchTable) prefetch(lookups []lookup) {
	mask := uint32(len(t.slots) - 1)
	for i := range lookups {
		lookups[i].number = t.slots[lookups[i].hash&mask].number
	}
	var sum uint32
	for i := range lookups {
		b := t.at(lookups[i].number)
		sum += uint32(b.move) + uint32(b.ratings.sum) // one field in each half
	}
	t.fetched = sum
}

func (t *branchTable) probe(l *lookup) (number uint32) {
	mask := uint32(len(t.slots) - 1)
	for i := l.hash & mask; ; i = (i + 1) & mask {
		s := &t.slots[i]
		if s.number == 0 {
			t.count++
			*t.at(t.count) = branch{from: l.from, move: l.move}
			*s = slot{l.hash, t.count}
			return s.number
		}
		if s.hash != l.hash {
			continue
		}
		if b := t.at(s.number); b.move == l.move && b.from == l.from {
			return s.number
		}
	}
}

func (t *branchTable) grow() {
	old := t.slots
	t.slots = make([]slot, max(2*len(old), pageSize))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.number == 0 {
			continue
		}
		i := s.hash & mask
		for t.slots[i].number != 0 {
			i = (i + 1) & mask
		}
		t.slots[i] = s
	}
}

// reset empties the table, and keeps its memory.
func (t *branchTable) reset() {
	t.count = 0
	clear(t.slots)
}

// paged is a list that grows without being copied.
type paged[T any] struct{ pages []*[pageSize]T }

const pageSize = 256

func (p *paged[T]) at(index uint32) *T { return &p.pages[index/pageSize][index%pageSize] }

func (p *paged[T]) has(index uint32) bool { return int(index/pageSize) < len(p.pages) }

func (p *paged[T]) extendTo(index uint32) {
	for !p.has(index) {
		p.pages = append(p.pages, new([pageSize]T))
	}
}
