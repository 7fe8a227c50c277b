package bzip2

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

// A stream is a header, blocks, and an end. Blocks and ends start with a magic number
// and a checksum, at any bit, and nothing tells how long they are.
const (
	headerSize = len("BZh9")
	blockMagic = 0x314159265359
	endMagic   = 0x177245385090
	magicBits  = 48
	// longestSegment is well above the longest block that can be written.
	longestSegment = 4 << 20
)

// A segment is the bits from one magic number to the next, or to the end of the input.
type segment struct {
	raw      []byte
	from, to int // bits in raw
	isEnd    bool
	isLast   bool
	level    byte // of its stream, as a digit
}

// isHeader reports whether text is exactly a stream's header.
func isHeader(text []byte) bool {
	return len(text) == headerSize && bytes.HasPrefix(text, []byte("BZh")) && text[3]-'1' < 9
}

// joined is the segment with the next, for a magic number that was only chance.
func (s segment) joined(next segment) segment {
	kept := s.to / 8
	s.raw = slices.Concat(s.raw[:kept], next.raw)
	s.to = kept*8 + next.to
	return s
}

// byteAt is the eight bits from a bit of the segment on, with zeros past raw.
func (s segment) byteAt(bit int) byte {
	i, shift := (s.from+bit)/8, (s.from+bit)%8
	if i+1 < len(s.raw) {
		return s.raw[i]<<shift | s.raw[i+1]>>(8-shift)
	} else if i < len(s.raw) {
		return s.raw[i] << shift
	}
	return 0
}

func (s segment) checksum() (sum uint32) {
	for i := range 4 {
		sum = sum<<8 | uint32(s.byteAt(magicBits+8*i))
	}
	return sum
}

// afterEnd is the bytes that follow an end's checksum. It is not ok if that is cut short.
func (s segment) afterEnd() (text []byte, ok bool) {
	const endBits = magicBits + 32
	if s.to-s.from < endBits {
		return nil, false
	}
	return s.raw[(s.from+endBits+7)/8:], true
}

// asStream makes a block into a stream of its own. The input's last stays without an end.
func (s segment) asStream() []byte {
	whole, odd := (s.to-s.from)/8, (s.to-s.from)%8
	stream := append(make([]byte, 0, whole+16), 'B', 'Z', 'h', s.level)
	for i := range whole {
		stream = append(stream, s.byteAt(8*i))
	}
	if s.isLast {
		return stream
	}
	end := binary.BigEndian.AppendUint64(nil, endMagic)[2:]
	carried := s.byteAt(8*whole) &^ (0xFF >> odd)
	for _, c := range binary.BigEndian.AppendUint32(end, s.checksum()) {
		stream = append(stream, carried|c>>odd)
		carried = c << (8 - odd)
	}
	if odd > 0 {
		stream = append(stream, carried)
	}
	return stream
}

// cutter splits its input into segments.
type cutter struct {
	in      io.Reader
	err     error
	current segment // raw holds all that has been read since its start
	scanned int     // bytes of current.raw
	window  uint64  // the last of them
	// likely is the bytes that can stand before the one in which a magic number ends.
	likely [256]bool
}

// newCutter takes the input's start for a segment too, which holds only the header.
func newCutter(in io.Reader) *cutter {
	c := &cutter{in: in, current: segment{isEnd: true}}
	for shift := range 8 {
		c.likely[uint64(blockMagic)>>(8-shift)&0xFF] = true
		c.likely[uint64(endMagic)>>(8-shift)&0xFF] = true
	}
	return c
}

// next returns a segment as soon as it is whole. It is not called after the last.
func (c *cutter) next() (segment, error) {
	for {
		bit, isEnd, found := c.scan()
		if found {
			return c.cutAt(bit, isEnd), nil
		}
		s := &c.current
		if c.err != nil || len(s.raw) > longestSegment {
			return c.last()
		}
		const readSize = 64 << 10
		s.raw = slices.Grow(s.raw, readSize)
		n, err := c.in.Read(s.raw[len(s.raw):][:readSize])
		s.raw = s.raw[:len(s.raw)+n]
		c.err = err
	}
}

func (c *cutter) scan() (bit int, isEnd, found bool) {
	for c.scanned < len(c.current.raw) {
		likely := c.likely[byte(c.window)]
		c.window = c.window<<8 | uint64(c.current.raw[c.scanned])
		c.scanned++
		if !likely {
			continue
		}
		for shift := range 8 {
			magic := c.window >> shift & (1<<magicBits - 1)
			bit = 8*c.scanned - shift - magicBits
			if (magic == blockMagic || magic == endMagic) && bit > c.current.from {
				return bit, magic == endMagic, true
			}
		}
	}
	return 0, false, false
}

func (c *cutter) cutAt(bit int, isEnd bool) segment {
	s := c.current
	c.current = segment{raw: s.raw[bit/8:], from: bit % 8, isEnd: isEnd, level: s.level}
	c.scanned -= bit / 8
	s.to = bit
	s.raw = s.raw[:(bit+7)/8]
	if header := s.raw[max(len(s.raw)-headerSize, 0):]; s.isEnd && isHeader(header) {
		c.current.level = header[3]
	}
	return s
}

func (c *cutter) last() (segment, error) {
	s := c.current
	s.to = 8 * len(s.raw)
	s.isLast = true
	if c.err == nil && s.isEnd {
		_, c.err = io.Copy(io.Discard, c.in) // its writer must not find the pipe closed
	}
	if errors.Is(c.err, io.EOF) {
		return s, nil
	}
	return s, c.err
}
