package packed

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// The usual games start from the usual position, and have a narrow main line of fewer than 256 plies. A block
// stores their lines in sorted order, so that the games of one opening lie side by side. A game's place in that order is
// its rank. Of a line's head, only what differs from the one before is stored. The tails are compressed in chunks.
// So a search tries each opening once, and then unpacks few chunks.

const (
	headPlies      = 24
	mostUsualPlies = 255
	chunkRanks     = 256
)

type sortedWriter struct {
	lines []gameLine

	order                         indexWriter
	shared, lengths, heads, tails []byte
}

type gameLine struct {
	// prefix is the first codes, and spares most comparisons a look at the rest.
	prefix uint64
	codes  []byte
	game   int
}

func (w *sortedWriter) reset() { w.lines = w.lines[:0] }

func (w *sortedWriter) add(game int, codes []byte) {
	var prefix [8]byte
	copy(prefix[:], codes)
	w.lines = append(w.lines, gameLine{binary.BigEndian.Uint64(prefix[:]), codes, game})
}

func compareLines(a, b gameLine) int {
	if a.prefix != b.prefix {
		return cmp.Compare(a.prefix, b.prefix)
	}
	return cmp.Or(bytes.Compare(a.codes, b.codes), a.game-b.game)
}

func splitLine(codes []byte) (head, tail []byte) {
	size := min(len(codes), headPlies)
	return codes[:size], codes[size:]
}

func sharedLength(a, b []byte) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

func (w *sortedWriter) writeTo(streams *streamWriter) {
	slices.SortFunc(w.lines, compareLines)
	w.order.reset()
	w.shared, w.lengths, w.heads = w.shared[:0], w.lengths[:0], w.heads[:0]
	var last []byte
	for _, line := range w.lines {
		head, _ := splitLine(line.codes)
		shared := sharedLength(head, last)
		w.order.add(line.game)
		w.lengths = append(w.lengths, byte(len(line.codes)))
		w.shared = append(w.shared, byte(shared))
		w.heads = append(w.heads, head[shared:]...)
		last = head
	}
	streams.add(w.lengths)
	streams.add(w.shared)
	w.order.writeTo(streams)
	streams.add(w.heads)
	for chunk := range slices.Chunk(w.lines, chunkRanks) {
		w.tails = w.tails[:0]
		for _, line := range chunk {
			_, tail := splitLine(line.codes)
			w.tails = append(w.tails, tail...)
		}
		streams.add(w.tails)
	}
}
