package reference

import (
	"math/bits"

	"github.com/pgntool/pgntool/rules"
)

// shape is a hash of a position's occupied squares.
type shape uint32

func shapeOf(occupied rules.Bitboard) shape {
	high, low := bits.Mul64(uint64(occupied), 0x9E3779B97F4A7C15)
	return shape(high ^ low>>32)
}

// shapeFilter is a Bloom filter of 4 MiB. It spares most searches up to about ten million positions, and fewer beyond.
type shapeFilter [1 << 19]uint64

// place picks two bits in one word, so that a test reads memory once.
func (f *shapeFilter) place(s shape) (word *uint64, mask uint64) {
	return &f[s>>13], 1<<(s&63) | 1<<(s>>6&63)
}

func (f *shapeFilter) add(s shape) {
	word, mask := f.place(s)
	*word |= mask
}

func (f *shapeFilter) mayHave(s shape) bool {
	word, mask := f.place(s)
	return *word&mask == mask
}
