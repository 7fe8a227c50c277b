package sevenzip

import (
	"encoding/binary"
	"math/bits"
)

// These mark the sections of a directory.
const (
	idEnd                 = 0x00
	idDirectory           = 0x01
	idStreams             = 0x04
	idFiles               = 0x05
	idCompressed          = 0x06
	idDecompressed        = 0x07
	idParts               = 0x08
	idSizes               = 0x09
	idChecksums           = 0x0A
	idBlocks              = 0x0B
	idCoderSizes          = 0x0C
	idPartCounts          = 0x0D
	idNoData              = 0x0E
	idEmptyFiles          = 0x0F
	idNames               = 0x11
	idCompressedDirectory = 0x17
)

// parser takes the values of a directory in order. After the first fault they are all zero.
type parser struct {
	data []byte
	err  error
}

func (p *parser) require(isRight bool) bool {
	if !isRight {
		p.data = nil
		p.err = errDirectory
	}
	return isRight
}

func (p *parser) bytes(n int) []byte {
	if !p.require(n <= len(p.data)) {
		return make([]byte, n)
	}
	taken := p.data[:n]
	p.data = p.data[n:]
	return taken
}

func (p *parser) byte() byte { return p.bytes(1)[0] }

// take passes over an id if it comes next.
func (p *parser) take(id byte) bool {
	isNext := len(p.data) > 0 && p.data[0] == id
	if isNext {
		p.data = p.data[1:]
	}
	return isNext
}

func (p *parser) expect(id byte) { p.require(p.take(id)) }

// number has a first byte whose leading ones count the bytes that follow, and whose other bits are the highest.
func (p *parser) number() uint64 {
	first := p.byte()
	length := bits.LeadingZeros8(^first)
	var low [8]byte
	copy(low[:], p.bytes(length))
	return binary.LittleEndian.Uint64(low[:]) | uint64(first&(0x7F>>length))<<(8*length)
}

// appendNumber writes a number in its longest form.
func appendNumber[T int | uint64](dst []byte, n T) []byte {
	return binary.LittleEndian.AppendUint64(append(dst, 0xFF), uint64(n))
}

// count is a number of things that each take a byte or more of what follows, so it cannot claim much memory.
func (p *parser) count() int {
	n := p.number()
	if !p.require(n <= uint64(len(p.data))) {
		return 0
	}
	return int(n)
}

func (p *parser) numbers(n int) []uint64 {
	if !p.require(n <= len(p.data)) {
		return nil
	}
	numbers := make([]uint64, n)
	for i := range numbers {
		numbers[i] = p.number()
	}
	return numbers
}

// bitSet has the highest bit of each byte first. Those past its end are 0.
type bitSet []byte

func (s bitSet) has(i int) bool { return i/8 < len(s) && s[i/8]&(0x80>>(i%8)) != 0 }

// checksum is a CRC-32, which an archive need not have.
type checksum struct {
	value   uint32
	isKnown bool
}

// checksums takes the section of so many, if it comes next.
func (p *parser) checksums(n int) []checksum {
	sums := make([]checksum, n)
	if !p.take(idChecksums) {
		return sums
	}
	hasAll := p.byte() != 0
	var known bitSet
	if !hasAll {
		known = p.bytes((n + 7) / 8)
	}
	for i := range sums {
		if hasAll || known.has(i) {
			sums[i] = checksum{binary.LittleEndian.Uint32(p.bytes(4)), true}
		}
	}
	return sums
}
