package packed

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/pgntool/pgntool/rules"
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

// sortedLines is the usual games' lines of a block that is read.
type sortedLines struct {
	lazy
	lengthStream, sharedStream, headStream *stream

	// These are by rank.
	lengths, shared []byte
	order           indexList
	lines           []sortedLine
	padded          []byte
	// ranks is by game. It is one more than the rank, or 0 for a game that is not usual.
	ranks  []uint16
	chunks [MostGames / chunkRanks]chunk
}

type sortedLine struct {
	head [headPlies]byte
	// tailStart is in its chunk.
	tailStart uint16
}

type chunk struct {
	lazy
	stream *stream
	size   int
	tails  []byte
}

func (s *sortedLines) claim(d *directory, games int) error {
	s.lazy = lazy{}
	s.lengthStream, s.sharedStream = d.claim(), d.claim()
	s.order.claim(d)
	s.headStream = d.claim()
	if s.count() > games {
		return errMalformed
	}
	s.ranks = resized(s.ranks, games)
	for i := 0; i*chunkRanks < s.count(); i++ {
		s.chunks[i] = chunk{stream: d.claim()}
	}
	return nil
}

func (s *sortedLines) count() int { return s.lengthStream.size }

func (s *sortedLines) load() error { return s.do(s.unpack) }

func (s *sortedLines) unpack() error {
	lengths, lengthErr := s.lengthStream.unpack()
	shared, sharedErr := s.sharedStream.unpackExactly(s.count())
	heads, headErr := s.headStream.unpack()
	if err := cmp.Or(lengthErr, sharedErr, headErr, s.order.load(s.count())); err != nil {
		return err
	}
	s.lengths, s.shared = lengths, shared
	if !s.expandHeads(heads) || !s.invertOrder() {
		return errMalformed
	}
	return nil
}

// expandHeads keeps the current head in three words, and takes from the stream all but its shared bytes.
func (s *sortedLines) expandHeads(stream []byte) (ok bool) {
	s.lines = resized(s.lines, s.count())
	s.padded = append(append(resized(s.padded, headPlies), stream...), make([]byte, headPlies)...)
	padded, sharedCounts := s.padded, s.shared[:len(s.lengths)]
	var first, second, third uint64
	at, known, tailStart := headPlies, 0, 0
	for rank, length := range s.lengths {
		shared, size := int(sharedCounts[rank]), min(int(length), headPlies)
		if shared > min(size, known) || at+headPlies > len(padded) {
			return false
		}
		fresh, kept := padded[at-shared:][:headPlies], sharedMasks[headPlies-shared:][:headPlies]
		first = blend(first, fresh, kept)
		second = blend(second, fresh[8:], kept[8:])
		third = blend(third, fresh[16:], kept[16:])
		if rank%chunkRanks == 0 {
			tailStart = 0
		}
		line := &s.lines[rank]
		binary.LittleEndian.PutUint64(line.head[:], first)
		binary.LittleEndian.PutUint64(line.head[8:], second)
		binary.LittleEndian.PutUint64(line.head[16:], third)
		line.tailStart = uint16(tailStart)
		at += size - shared
		known = size
		tailStart += int(length) - size
		s.chunks[rank/chunkRanks].size = tailStart
	}
	return at == headPlies+len(stream)
}

// sharedMasks has ones in its first half, so a part of it starts with any number of them.
var sharedMasks = [2 * headPlies]byte(append(bytes.Repeat([]byte{0xFF}, headPlies), make([]byte, headPlies)...))

func blend(old uint64, fresh, kept []byte) uint64 {
	mask := binary.LittleEndian.Uint64(kept)
	return old&mask | binary.LittleEndian.Uint64(fresh)&^mask
}

func (s *sortedLines) invertOrder() (ok bool) {
	clear(s.ranks)
	for rank := range s.lines {
		game := s.order.at(rank)
		if game >= len(s.ranks) || s.ranks[game] != 0 {
			return false
		}
		s.ranks[game] = uint16(rank + 1)
	}
	return true
}

func (s *sortedLines) head(rank int) []byte {
	return s.lines[rank].head[:min(s.lengths[rank], headPlies)]
}

func (s *sortedLines) tail(rank int) ([]byte, error) {
	size := int(s.lengths[rank]) - headPlies
	if size <= 0 {
		return nil, nil
	}
	c := &s.chunks[rank/chunkRanks]
	if err := c.do(c.unpack); err != nil {
		return nil, err
	}
	return c.tails[s.lines[rank].tailStart:][:size], nil
}

func (c *chunk) unpack() (err error) {
	c.tails, err = c.stream.unpackExactly(c.size)
	return err
}

// pliesOf is 0 for a game that is not usual, or cannot be read.
func (s *sortedLines) pliesOf(game int) int {
	if s.load() != nil || s.ranks[game] == 0 {
		return 0
	}
	return int(s.lengths[s.ranks[game]-1])
}

// play appends the moves of a usual game, but no more than so many.
func (s *sortedLines) play(dst []rules.Move, game, plies int, lineup *rules.Lineup) ([]rules.Move, error) {
	if err := s.load(); err != nil || s.ranks[game] == 0 {
		return dst, errMalformed
	}
	rank := int(s.ranks[game]) - 1
	tail, err := s.tail(rank)
	if err != nil {
		return dst, err
	}
	// Copying all codes first has the processor fetch both parts at once.
	var buffer [mostUsualPlies]byte
	*(*[headPlies]byte)(buffer[:]) = s.lines[rank].head
	copy(buffer[headPlies:], tail)
	dst, ok := lineup.Play(dst, buffer[:min(int(s.lengths[rank]), plies)])
	if !ok {
		return dst, errMalformed
	}
	return dst, nil
}
