package columnar

import (
	"encoding/binary"
	"math"
	"slices"
)

// Leaf holds the values of a column, or the keys or the values of a map. For each row it is given
// one value or null, or else a list: its items, and then EndList.
type Leaf struct {
	// definitions has an entry for each value, null and empty list: how many of the optional and repeated things around it are there.
	definitions []uint8
	// repetitions, which only a list has, is 1 for each entry that is in the same row as the one before.
	repetitions []uint8
	// values is in Parquet's plain encoding, so that a page is one piece of it. Only a Bool takes a byte, and not yet a bit.
	values []byte
	// pageEnds divides the leaf of a row group. The last page may have no end here.
	pageEnds []offset

	typ         Type
	isList      bool
	value, null uint8 // the definitions of a value and of a null
}

func newLeaf(typ Type, shape Shape) Leaf {
	if shape == ListWithNulls {
		return Leaf{typ: typ, isList: true, value: 2, null: 1}
	}
	return Leaf{typ: typ, isList: shape != Single, value: 1}
}

// Null adds a null.
func (l *Leaf) Null() { l.definitions = append(l.definitions, l.null) }

// Text adds a Text or a Word.
func (l *Leaf) Text(text []byte) {
	l.add(append(binary.LittleEndian.AppendUint32(l.values, uint32(len(text))), text...))
}

// BeginText lends the leaf's buffer, to append a text to without a copy.
func (l *Leaf) BeginText() []byte {
	l.values = slices.Grow(l.values, lengthSize) // or else a full buffer would be copied again for each null
	return l.values[:len(l.values)+lengthSize]
}

// EndText takes the buffer back, and adds what was appended. Unless that is known, it adds a null.
func (l *Leaf) EndText(buffer []byte, known bool) {
	if !known {
		l.Null()
		return
	}
	added := buffer[len(l.values):]
	binary.LittleEndian.PutUint32(added, uint32(len(added)-lengthSize))
	l.add(buffer)
}

// Number adds a value of any other type, with a Bool as 0 or 1. NaN is a null, and so is what an Int64 cannot hold.
func (l *Leaf) Number(n float64) {
	switch {
	case math.IsNaN(n), l.typ == Int64 && math.Abs(n) >= 1<<63:
		l.Null()
	case l.typ == Int32:
		l.add(binary.LittleEndian.AppendUint32(l.values, uint32(int64(n))))
	case l.typ == Double:
		l.add(binary.LittleEndian.AppendUint64(l.values, math.Float64bits(n)))
	case l.typ == Timestamp || l.typ == Int64:
		l.add(binary.LittleEndian.AppendUint64(l.values, uint64(int64(n))))
	default:
		l.add(append(l.values, byte(n)))
	}
}

// add takes the leaf's values with one more at their end.
func (l *Leaf) add(values []byte) {
	l.definitions = append(l.definitions, l.value)
	l.values = values
}

// EndList makes one row of what was added since the last.
func (l *Leaf) EndList() {
	if len(l.definitions) == len(l.repetitions) {
		l.definitions = append(l.definitions, 0)
	}
	repetitions := append(l.repetitions, 0)
	for len(repetitions) < len(l.definitions) {
		repetitions = append(repetitions, 1)
	}
	l.repetitions = repetitions
}

// reserve makes room for so many times as much again.
func (l *Leaf) reserve(times int) {
	l.definitions = slices.Grow(l.definitions, times*len(l.definitions))
	l.repetitions = slices.Grow(l.repetitions, times*len(l.repetitions))
	l.values = slices.Grow(l.values, times*len(l.values))
}

// reset empties the leaf. It lets go of buffers far larger than these rows needed, or
// else each leaf would grow to the most that it has ever held.
func (l *Leaf) reset() {
	const slack = 64 << 10
	room := offset{cap(l.definitions), cap(l.values)}
	if room.size() > 4*l.end().size()+slack {
		l.definitions, l.repetitions, l.values = nil, nil, nil
	}
	l.definitions, l.repetitions, l.values, l.pageEnds = l.definitions[:0], l.repetitions[:0], l.values[:0], l.pageEnds[:0]
}
