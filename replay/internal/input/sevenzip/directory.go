package sevenzip

import (
	"encoding/binary"
	"slices"
	"unicode/utf16"
)

// block is data that is compressed as one. The format calls it a folder.
type block struct {
	// coders says how it is compressed, in the directory's own bytes.
	coders      []byte
	isEncrypted bool
	// offset is where the compressed streams start, from the end of the archive's first header.
	offset          uint64
	compressedSizes []uint64
	// coderSizes is what each coder yields, and last is the one that yields the block's parts.
	coderSizes []uint64
	last       int
	parts      []part
}

// part is the content of one file.
type part struct {
	size uint64
	checksum
}

func (p *parser) directory() (blocks []block, files []File) {
	if len(p.data) == 0 { // an archive without members
		return nil, nil
	}
	p.expect(idDirectory)
	if p.take(idStreams) {
		blocks = p.blocks()
	}
	if p.take(idFiles) {
		files = p.files(blocks)
	}
	p.expect(idEnd)
	return blocks, files
}

func (p *parser) blocks() []block {
	if p.take(idEnd) {
		return nil
	}
	p.expect(idCompressed)
	offset := p.number()
	streams := p.count()
	p.expect(idSizes)
	compressedSizes := p.numbers(streams)
	p.checksums(streams)
	p.expect(idEnd)

	p.expect(idDecompressed)
	p.expect(idBlocks)
	blocks := make([]block, p.count())
	p.expect(0) // they are described here, and not in a stream of their own
	for i := range blocks {
		b := &blocks[i]
		streams := p.coders(b)
		if !p.require(streams > 0 && streams <= len(compressedSizes)) {
			return nil
		}
		b.offset = offset
		b.compressedSizes, compressedSizes = compressedSizes[:streams], compressedSizes[streams:]
		for _, size := range b.compressedSizes {
			offset += size
		}
	}
	p.expect(idCoderSizes)
	for _, b := range blocks {
		for i := range b.coderSizes {
			b.coderSizes[i] = p.number()
		}
	}
	for i, sum := range p.checksums(len(blocks)) {
		b := &blocks[i]
		b.parts = []part{{b.coderSizes[b.last], sum}}
	}
	p.expect(idEnd)

	if p.take(idParts) {
		p.divide(blocks)
	}
	p.expect(idEnd)
	return blocks
}

// coders takes the description of a block, and returns the number of its compressed streams.
func (p *parser) coders(b *block) (streams int) {
	const idSize, hasManyStreams, hasSettings, aes = 0x0F, 0x10, 0x20, "\x06\xF1\x07\x01"
	from := p.data
	coders := p.count()
	for range coders {
		flags := p.byte()
		if string(p.bytes(int(flags&idSize))) == aes {
			b.isEncrypted = true
		}
		inputs := 1
		if flags&hasManyStreams != 0 {
			inputs = p.count()
			p.require(p.number() == 1) // no known coder has more outputs
		}
		if flags&hasSettings != 0 {
			p.bytes(p.count())
		}
		streams += inputs
	}
	// Every coder but the last feeds another.
	feeds := make([]bool, coders)
	for range coders - 1 {
		p.number()
		if output := p.number(); p.require(output < uint64(coders)) {
			feeds[output] = true
		}
		streams--
	}
	if streams > 1 {
		p.numbers(streams)
	}
	if p.err != nil {
		return 0
	}
	b.coders = from[:len(from)-len(p.data)]
	b.coderSizes = make([]uint64, coders)
	b.last = slices.Index(feeds, false)
	return streams
}

// divide cuts the blocks, which have one part each so far, into those of their files.
func (p *parser) divide(blocks []block) {
	counts := slices.Repeat([]uint64{1}, len(blocks))
	if p.take(idPartCounts) {
		counts = p.numbers(len(blocks))
	}
	hasSizes := p.take(idSizes)
	var unchecked []*part
	for i, count := range counts {
		b := &blocks[i]
		if !p.require(count <= 1 || hasSizes && count <= uint64(len(p.data))) {
			return
		}
		if count != 1 {
			b.parts = p.parts(int(count), b.parts[0].size)
		}
		for j := range b.parts {
			if !b.parts[j].isKnown {
				unchecked = append(unchecked, &b.parts[j])
			}
		}
	}
	for i, sum := range p.checksums(len(unchecked)) {
		unchecked[i].checksum = sum
	}
	p.expect(idEnd)
}

// parts takes their sizes. The last has what the others leave of the block.
func (p *parser) parts(count int, left uint64) []part {
	parts := make([]part, count)
	for i := range parts {
		size := left
		if i < count-1 {
			size = p.number()
		}
		p.require(size <= left)
		parts[i].size = size
		left -= size
	}
	return parts
}

// files gives each part of the blocks to the next file that has data.
func (p *parser) files(blocks []block) (files []File) {
	count := p.number()
	var sections [256][]byte
	for id := p.byte(); id != idEnd; id = p.byte() {
		sections[id] = p.bytes(p.count())
	}
	names := &parser{data: sections[idNames]}
	p.require(len(names.data) == 0 || names.take(0)) // as for the blocks
	var next File
	withoutData := 0
	for i := 0; uint64(i) < count && p.err == nil; i++ {
		next.Name = names.name()
		if bitSet(sections[idNoData]).has(i) {
			if bitSet(sections[idEmptyFiles]).has(withoutData) {
				files = append(files, File{Name: next.Name, isEmpty: true})
			}
			withoutData++
			continue
		}
		for next.block < len(blocks) && next.index == len(blocks[next.block].parts) {
			next.block++
			next.index = 0
		}
		p.require(next.block < len(blocks))
		files = append(files, next)
		next.index++
	}
	return files
}

// name is UTF-16 that ends in a zero. It is "" if no names are left.
func (p *parser) name() string {
	units := make([]uint16, 0, 128)
	for len(p.data) >= 2 {
		unit := binary.LittleEndian.Uint16(p.bytes(2))
		if unit == 0 {
			break
		}
		units = append(units, unit)
	}
	return string(utf16.Decode(units))
}
