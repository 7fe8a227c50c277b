package packed

import (
	"bytes"
	"cmp"
	"encoding/binary"

	"github.com/pgntool/pgntool/rules"
)

// sortedLines is the usual games' lines of a block that is read.
type sortedLines struct {
	lazy
	lengthStream, sharedStream, headStream *stream

	// These are by rank.
	lengths, shared []byte
	order           indexList
	// lines is by game, so that most jobs go through it in a row.
	lines  []sortedLine
	padded []byte
	chunks [MostGames / chunkRanks]chunk
}

type sortedLine struct {
	codes [headPlies]byte
	// tailStart is in its chunk.
	tailStart    uint16
	chunk, plies uint8
	isUsual      bool
}

func (l *sortedLine) head() []byte { return l.codes[:min(l.plies, headPlies)] }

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
	s.lines = resized(s.lines, games)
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
	if !s.expandHeads(heads) {
		return errMalformed
	}
	return nil
}

// expandHeads keeps the current head in three words, and takes from the stream all but its shared bytes.
func (s *sortedLines) expandHeads(stream []byte) (ok bool) {
	clear(s.lines)
	s.padded = append(append(resized(s.padded, headPlies), stream...), make([]byte, headPlies)...)
	padded, sharedCounts := s.padded, s.shared[:len(s.lengths)]
	var first, second, third uint64
	at, known := headPlies, 0
	for rank, length := range s.lengths {
		game, shared, size := s.order.at(rank), int(sharedCounts[rank]), min(int(length), headPlies)
		if shared > min(size, known) || at+headPlies > len(padded) || game >= len(s.lines) || s.lines[game].isUsual {
			return false
		}
		fresh, kept := padded[at-shared:][:headPlies], sharedMasks[headPlies-shared:][:headPlies]
		first = blend(first, fresh, kept)
		second = blend(second, fresh[8:], kept[8:])
		third = blend(third, fresh[16:], kept[16:])
		line, chunk := &s.lines[game], &s.chunks[rank/chunkRanks]
		binary.LittleEndian.PutUint64(line.codes[:], first)
		binary.LittleEndian.PutUint64(line.codes[8:], second)
		binary.LittleEndian.PutUint64(line.codes[16:], third)
		line.tailStart, line.chunk, line.plies, line.isUsual = uint16(chunk.size), uint8(rank/chunkRanks), length, true
		at += size - shared
		known = size
		chunk.size += int(length) - size
	}
	return at == headPlies+len(stream)
}

// sharedMasks has ones in its first half, so a part of it starts with any number of them.
var sharedMasks = [2 * headPlies]byte(append(bytes.Repeat([]byte{0xFF}, headPlies), make([]byte, headPlies)...))

func blend(old uint64, fresh, kept []byte) uint64 {
	mask := binary.LittleEndian.Uint64(kept)
	return old&mask | binary.LittleEndian.Uint64(fresh)&^mask
}

// lineOf is nil for a game that is not usual, or cannot be read.
func (s *sortedLines) lineOf(game int) *sortedLine {
	if !s.isReady.Load() && s.load() != nil || !s.lines[game].isUsual {
		return nil
	}
	return &s.lines[game]
}

func (s *sortedLines) tail(l *sortedLine) ([]byte, error) {
	if l.plies <= headPlies {
		return nil, nil
	}
	c := &s.chunks[l.chunk]
	if !c.isReady.Load() && c.do(c.unpack) != nil {
		return nil, errMalformed
	}
	return c.tails[l.tailStart:][:l.plies-headPlies], nil
}

func (c *chunk) unpack() (err error) {
	c.tails, err = c.stream.unpackExactly(c.size)
	return err
}

// play appends the moves of a usual game, but no more than so many.
func (s *sortedLines) play(dst []rules.Move, game, plies int, lineup *rules.Lineup) ([]rules.Move, error) {
	line := s.lineOf(game)
	if line == nil {
		return dst, errMalformed
	}
	tail, err := s.tail(line)
	if err != nil {
		return dst, err
	}
	// One row of codes is quicker to play than two.
	plies = min(plies, int(line.plies))
	var buffer [mostUsualPlies]byte
	*(*[headPlies]byte)(buffer[:]) = line.codes
	copy(buffer[headPlies:], tail[:max(plies-headPlies, 0)])
	dst, ok := lineup.Play(dst, buffer[:plies])
	if !ok {
		return dst, errMalformed
	}
	return dst, nil
}
