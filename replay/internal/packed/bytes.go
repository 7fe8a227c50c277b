package packed

import (
	"encoding/binary"
	"errors"
	"slices"
)

// errMalformed is all that can be said of a block whose checksum holds, since no damage has made it so.
var errMalformed = errors.New("its contents do not follow the format")

// reader takes numbers and bytes from a stream. Past the end it gives nothing, and is broken.
type reader struct {
	rest     []byte
	isBroken bool
}

func (r *reader) breakOff() {
	r.rest = nil
	r.isBroken = true
}

// number is below 2³¹.
func (r *reader) number() int {
	if len(r.rest) > 0 && r.rest[0] < 0x80 {
		n := r.rest[0]
		r.rest = r.rest[1:]
		return int(n)
	}
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n >= 1<<31 {
		r.breakOff()
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) signed() int {
	n := r.number()
	return n>>1 ^ -(n & 1)
}

func (r *reader) take(size int) []byte {
	if size > len(r.rest) {
		r.breakOff()
		return nil
	}
	taken := r.rest[:size:size]
	r.rest = r.rest[size:]
	return taken
}

func (r *reader) sized() []byte { return r.take(r.number()) }

func appendNumber(dst []byte, n int) []byte { return binary.AppendUvarint(dst, uint64(n)) }
func appendSigned(dst []byte, n int) []byte { return binary.AppendVarint(dst, int64(n)) }

func appendSized[T string | []byte](dst []byte, part T) []byte {
	return append(appendNumber(dst, len(part)), part...)
}

// resized has so many elements, of any value.
func resized[T any](s []T, size int) []T { return slices.Grow(s[:0], size)[:size] }
