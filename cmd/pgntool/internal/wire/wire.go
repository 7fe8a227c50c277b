// Package wire lays texts and lines out as bytes, for temporary files and hashes.
// Only the run that wrote them reads them, so the layout may change, and is not checked.
package wire

import "encoding/binary"

// AppendSized appends a text after its size.
func AppendSized[T ~string | ~[]byte](dst []byte, text T) []byte {
	return append(binary.AppendUvarint(dst, uint64(len(text))), text...)
}

// Reader is the bytes that are yet to be read. What it gives points into them.
type Reader []byte

// Take is the next bytes.
func (r *Reader) Take(size int) []byte {
	taken := (*r)[:size]
	*r = (*r)[size:]
	return taken
}

// Number reads what [binary.AppendUvarint] has written.
func (r *Reader) Number() uint64 {
	n, size := binary.Uvarint(*r)
	r.Take(size)
	return n
}

// Sized reads what [AppendSized] has written.
func (r *Reader) Sized() []byte { return r.Take(int(r.Number())) }
