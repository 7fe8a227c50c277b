package columnar

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
)

// lengthSize is the size of the length that stands before each text.
const lengthSize = 4

// sizeOfFirst is the size of the value that values begin with.
func (t Type) sizeOfFirst(values []byte) int {
	switch t {
	case Text, Word:
		return lengthSize + int(binary.LittleEndian.Uint32(values))
	case Bool:
		return 1
	case Int32:
		return 4
	}
	return 8
}

// appendPlain appends values as a page has them.
func (t Type) appendPlain(dst, values []byte) []byte {
	if t != Bool {
		return append(dst, values...)
	}
	for i, bit := range values {
		if i%8 == 0 {
			dst = append(dst, 0)
		}
		dst[len(dst)-1] |= bit << (i % 8)
	}
	return dst
}

// bounds are the least and the greatest of some values, which let readers skip a row group. Text has
// none: they could be of any length, would be held until the file ends, and say little of unsorted text.
func (t Type) bounds(values []byte) (least, greatest []byte) {
	if t == Text || t == Word || len(values) == 0 {
		return nil, nil
	}
	size := t.sizeOfFirst(values)
	switch t {
	case Bool:
		return boundsBy(values, size, func(v []byte) byte { return v[0] })
	case Int32:
		return boundsBy(values, size, func(v []byte) int32 { return int32(binary.LittleEndian.Uint32(v)) })
	case Double:
		return boundsBy(values, size, func(v []byte) float64 { return math.Float64frombits(binary.LittleEndian.Uint64(v)) })
	}
	return boundsBy(values, size, func(v []byte) int64 { return int64(binary.LittleEndian.Uint64(v)) })
}

// boundsBy returns copies, since the footer outlives the values.
func boundsBy[T cmp.Ordered](values []byte, size int, number func([]byte) T) (least, greatest []byte) {
	least, greatest = values[:size], values[:size]
	low, high := number(least), number(greatest)
	for value := range slices.Chunk(values, size) {
		switch n := number(value); {
		case n < low:
			least, low = value, n
		case n > high:
			greatest, high = value, n
		}
	}
	return slices.Clone(least), slices.Clone(greatest)
}
