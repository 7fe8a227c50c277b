package columnar

import (
	"math"
	"slices"
)

// Leaf holds the values of a column, or the keys or the values of a map. For each row it is given
// one value or null, or else a list: BeginList, the items, and EndList.
type Leaf struct {
	entries []entry
	numbers []uint64 // the bits of each number, or the length of each text
	text    []byte

	typ         Type
	isList      bool
	value, null entry // what the next value or null is entered as
	listStart   int
}

// entry says where a value or a null stands, in Parquet's terms. The zero entry is a row without any.
type entry uint8

const (
	definition entry = 3      // how many of the optional and repeated things around it are there
	repeated   entry = 1 << 2 // it is in the same row as the entry before
	hasValue   entry = 1 << 3
)

func newLeaf(typ Type, shape Shape) Leaf {
	if shape == ListWithNulls {
		return Leaf{typ: typ, isList: true, value: hasValue | 2, null: 1}
	}
	return Leaf{typ: typ, isList: shape != Single, value: hasValue | 1}
}

// Null adds a null.
func (l *Leaf) Null() { l.entries = append(l.entries, l.null) }

// Text adds a Text or a Word.
func (l *Leaf) Text(text []byte) {
	l.add(uint64(len(text)))
	l.text = append(l.text, text...)
}

// BeginText lends the leaf's buffer, to append a text to without a copy.
func (l *Leaf) BeginText() []byte { return l.text }

// EndText takes the buffer back, and adds what was appended. Unless that is known, it adds a null.
func (l *Leaf) EndText(buffer []byte, known bool) {
	if !known {
		l.Null()
		return
	}
	l.add(uint64(len(buffer) - len(l.text)))
	l.text = buffer
}

// Number adds a value of any other type, with a Bool as 0 or 1. NaN is a null.
func (l *Leaf) Number(n float64) {
	switch {
	case math.IsNaN(n):
		l.Null()
	case l.typ == Double:
		l.add(math.Float64bits(n))
	default:
		l.add(uint64(int64(n)))
	}
}

func (l *Leaf) add(number uint64) {
	l.entries = append(l.entries, l.value)
	l.numbers = append(l.numbers, number)
}

// BeginList makes the values that follow the items of one row.
func (l *Leaf) BeginList() { l.listStart = len(l.entries) }

// EndList ends the row's items.
func (l *Leaf) EndList() {
	if len(l.entries) == l.listStart {
		l.entries = append(l.entries, 0)
	}
	for i := l.listStart + 1; i < len(l.entries); i++ {
		l.entries[i] |= repeated
	}
}

// offset is a place between two rows of a leaf.
type offset struct{ entries, numbers, text int }

// size is the memory that the rows before the offset take.
func (o offset) size() int { return o.entries + 8*o.numbers + o.text }

func (l *Leaf) end() offset { return offset{len(l.entries), len(l.numbers), len(l.text)} }

func (l *Leaf) holdsText() bool { return l.typ == Text || l.typ == Word }

// endsRow reports whether an offset lies between two rows, or after the last.
func (l *Leaf) endsRow(at offset) bool {
	return at.entries == len(l.entries) || l.entries[at.entries]&repeated == 0
}

// nextRow is the offset one row further on.
func (l *Leaf) nextRow(at offset) offset {
	for {
		if l.entries[at.entries]&hasValue != 0 {
			if l.holdsText() {
				at.text += int(l.numbers[at.numbers])
			}
			at.numbers++
		}
		at.entries++
		if l.endsRow(at) {
			return at
		}
	}
}

func (l *Leaf) copyRows(other *Leaf, from, to offset) {
	l.entries = append(l.entries, other.entries[from.entries:to.entries]...)
	l.numbers = append(l.numbers, other.numbers[from.numbers:to.numbers]...)
	l.text = append(l.text, other.text[from.text:to.text]...)
}

// reserve makes room in an empty leaf for a little more than another holds, so that it need not grow step by step.
func (l *Leaf) reserve(like offset) {
	l.entries = slices.Grow(l.entries, like.entries*9/8)
	l.numbers = slices.Grow(l.numbers, like.numbers*9/8)
	l.text = slices.Grow(l.text, like.text*9/8)
}
