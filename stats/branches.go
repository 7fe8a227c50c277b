package stats

import (
	"hash/maphash"
	"iter"

	"github.com/pgntool/pgntool/rules"
)

// branch is what a tree knows of a move in a position.
type branch struct {
	examples   examples
	from       rules.Key
	topRanks   uint64 // of from, for sorting
	move       rules.Move
	lastSerial uint32   // of the last game that was counted
	results    [4]int64 // by pgn.Result, with the unfinished under NoResult
	ratings    ratingSum
}

// branchTable finds a branch by its position and move. A tree has millions, and a Go map would take half as much
// memory again, and copy the positions whenever it grows. The zero table is empty.
type branchTable struct {
	pages []*[pageSize]branch
	count uint32
	// slots is an index with linear probing. Its length is a power of two.
	slots []slot
}

type slot struct {
	hash   uint32
	number uint32 // of the branch, from 1; 0 in a free slot
}

const pageSize = 256

var keySeed = maphash.MakeSeed()

// at is the branch with a number, from 1.
func (t *branchTable) at(number uint32) *branch {
	return &t.pages[(number-1)/pageSize][(number-1)%pageSize]
}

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

// get is the branch of a move, which is added if it is new.
func (t *branchTable) get(from rules.Key, move rules.Move) *branch {
	if int(t.count) >= len(t.slots)/4*3 {
		t.grow()
	}
	hash := uint32(maphash.Comparable(keySeed, from)) + uint32(move)*0x9E3779B1
	mask := uint32(len(t.slots) - 1)
	for i := hash & mask; ; i = (i + 1) & mask {
		s := &t.slots[i]
		if s.number == 0 {
			*s = slot{hash, t.add(from, move)}
			return t.at(s.number)
		}
		if s.hash != hash {
			continue
		}
		if b := t.at(s.number); b.from == from && b.move == move {
			return b
		}
	}
}

func (t *branchTable) add(from rules.Key, move rules.Move) (number uint32) {
	if t.count%pageSize == 0 {
		t.pages = append(t.pages, new([pageSize]branch))
	}
	t.count++
	b := t.at(t.count)
	b.from = from
	b.move = move
	return t.count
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
