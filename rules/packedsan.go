package rules

import (
	"encoding/binary"
	"math/bits"
)

// PackedSAN is a move's text in one word, first byte lowest, so that it is
// compared, stored and written in one step. The zero value is no text.
type PackedSAN uint64

// packedSize is how many bytes a PackedSAN holds. Canonical SAN needs at most seven.
const packedSize = 8

// PackSAN packs a text, whether or not it is SAN. It returns 0 for more than eight bytes.
func PackSAN(text []byte) PackedSAN {
	if len(text) > packedSize {
		return 0
	}
	var s PackedSAN
	for i := len(text) - 1; i >= 0; i-- {
		s = s<<8 | PackedSAN(text[i])
	}
	return s
}

// Len is the length of the text in bytes.
func (s PackedSAN) Len() int { return (bits.Len64(uint64(s)) + 7) >> 3 }

// Append appends the text. It stores a whole word, and so overwrites the eight bytes after the end of dst.
func (s PackedSAN) Append(dst []byte) []byte {
	return binary.LittleEndian.AppendUint64(dst, uint64(s))[:len(dst)+s.Len()]
}

// String is the text.
func (s PackedSAN) String() string {
	var text [packedSize]byte
	return string(s.Append(text[:0]))
}

// Mark is the '+' or '#' that ends the text, or 0.
func (s PackedSAN) Mark() byte {
	if last := byte(s >> s.lastShift()); last == '+' || last == '#' {
		return last
	}
	return 0
}

// Pluses is 1 if the text has a '+', and else 0. It takes no branch, unlike [PackedSAN.Mark].
func (s PackedSAN) Pluses() int {
	const eachByte = 0x0101010101010101
	differences := s ^ '+'*eachByte
	flags := (differences - eachByte) &^ differences & (0x80 * eachByte)
	return int((flags | -flags) >> 63)
}

// WithoutMark is the text without its [PackedSAN.Mark].
func (s PackedSAN) WithoutMark() PackedSAN { return s ^ PackedSAN(s.Mark())<<s.lastShift() }

// AsMate is the text with '#' for its mark.
func (s PackedSAN) AsMate() PackedSAN { return s.WithoutMark().followedBy('#') }

// followedBy joins two texts, which must fit.
func (s PackedSAN) followedBy(next PackedSAN) PackedSAN { return s | next<<(8*s.Len()&63) }

// lastShift is the lowest bit of the last byte.
func (s PackedSAN) lastShift() int { return (bits.Len64(uint64(s)) - 1) & 56 }
