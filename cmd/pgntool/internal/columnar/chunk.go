package columnar

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
)

const (
	// pageSize is about how much of a leaf goes into one page.
	pageSize = 512 << 10
	// textPageSize fits one zstd block, which is packed without a copy and within the processor's cache.
	textPageSize = 120 << 10
)

// chunk is a leaf's pages in one row group, which are of the first version, since every reader knows that.
type chunk struct {
	// dictionary is empty, or the page that stands before the others.
	dictionary, pages []byte
	rows              int64
	meta              format.ColumnMetaData
}

// encoder makes chunks, for one goroutine at a time.
type encoder struct {
	zstd                     *zstd.Encoder
	words                    dictionary
	definitions, repetitions []uint8
	body, scratch            []byte
}

func newEncoder(level int) (*encoder, error) {
	packer, err := zstd.NewWriter(nil,
		zstd.WithWindowSize(pageSize),           // first, or else the fastest level halves the size of a block
		zstd.WithAllLitEntropyCompression(true), // or else a page without repeats, as of game IDs, is stored as it is
		zstd.WithEncoderLevel(output.ZstdLevel(level)), zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false))
	return &encoder{zstd: packer}, err
}

// encode makes c the chunk of a leaf, in the memory of the last one.
func (e *encoder) encode(c *chunk, l *Leaf) (err error) {
	*c = chunk{dictionary: c.dictionary[:0], pages: c.pages[:0]}
	c.meta = format.ColumnMetaData{Codec: format.Zstd, NumValues: int64(len(l.entries)), Statistics: l.statistics()}
	c.meta.Encoding = []format.Encoding{format.Plain, format.RLE}
	encoding := format.Plain
	if l.typ == Word && len(l.numbers) > 0 {
		encoding = format.RLEDictionary
		c.meta.Encoding = append(c.meta.Encoding, encoding)
		e.words.reset()
	}
	entriesInPage := l.entriesInPage()
	for at := (offset{}); at.entries < len(l.entries) && err == nil; {
		end := min(at.entries+entriesInPage, len(l.entries))
		for !l.endsRow(offset{entries: end}) {
			end++
		}
		at, err = e.addDataPage(c, l, at, end, encoding)
	}
	if err != nil || encoding == format.Plain {
		return err
	}
	c.dictionary, err = e.appendPage(c.dictionary, c, e.words.plain, format.PageHeader{
		Type:                 format.DictionaryPage,
		DictionaryPageHeader: thrift.New(format.DictionaryPageHeader{NumValues: int32(len(e.words.indexOf)), Encoding: format.Plain}),
	})
	return err
}

func (l *Leaf) entriesInPage() int {
	size := pageSize
	if l.typ == Text {
		size = textPageSize
	}
	pages := l.end().size()/size + 1
	return len(l.entries)/pages + 1
}

// addDataPage encodes the entries from an offset up to an end, and returns the offset there.
func (e *encoder) addDataPage(c *chunk, l *Leaf, at offset, end int, encoding format.Encoding) (_ offset, err error) {
	entries := l.entries[at.entries:end]
	values, rows := e.splitLevels(entries)
	c.rows += int64(rows)
	e.body = e.body[:0]
	if l.isList {
		if err := e.addLevels(e.repetitions, 1); err != nil {
			return at, err
		}
	}
	if err := e.addLevels(e.definitions, uint8(l.value&definition)); err != nil {
		return at, err
	}
	numbers := l.numbers[at.numbers:][:values]
	var textSize int
	if encoding == format.Plain {
		e.body, textSize = appendPlain(e.body, l.typ, numbers, l.text[at.text:])
	} else {
		textSize = e.words.lookUp(numbers, l.text[at.text:])
		e.scratch, err = new(rle.DictionaryEncoding).EncodeInt32(e.scratch, e.words.indexes)
		if err != nil {
			return at, err
		}
		e.body = append(e.body, e.scratch...)
	}
	c.pages, err = e.appendPage(c.pages, c, e.body, format.PageHeader{
		Type: format.DataPage,
		DataPageHeader: thrift.New(format.DataPageHeader{
			NumValues: int32(len(entries)), Encoding: encoding, DefinitionLevelEncoding: format.RLE, RepetitionLevelEncoding: format.RLE,
			Statistics: format.Statistics{NullCount: int64(len(entries) - values)},
		}),
	})
	return offset{end, at.numbers + values, at.text + textSize}, err
}

// splitLevels takes entries apart, and counts them.
func (e *encoder) splitLevels(entries []entry) (values, rows int) {
	definitions := append(e.definitions[:0], make([]uint8, len(entries))...)[:len(entries)]
	repetitions := append(e.repetitions[:0], make([]uint8, len(entries))...)[:len(entries)]
	rows = len(entries)
	for i, entry := range entries {
		repetition := entry & repeated / repeated
		definitions[i] = uint8(entry & definition)
		repetitions[i] = uint8(repetition)
		rows -= int(repetition)
		values += int(entry / hasValue)
	}
	e.definitions, e.repetitions = definitions, repetitions
	return values, rows
}

func (e *encoder) addLevels(levels []uint8, highest uint8) (err error) {
	runs := rle.Encoding{BitWidth: bits.Len8(highest)}
	e.scratch, err = runs.EncodeLevels(e.scratch, levels)
	e.body = append(binary.LittleEndian.AppendUint32(e.body, uint32(len(e.scratch))), e.scratch...)
	return err
}

// appendPage compresses a page's body, completes its header, and counts both in the chunk's sizes.
func (e *encoder) appendPage(dst []byte, c *chunk, body []byte, header format.PageHeader) ([]byte, error) {
	e.scratch = e.zstd.EncodeAll(body, e.scratch[:0])
	header.UncompressedPageSize = int32(len(body))
	header.CompressedPageSize = int32(len(e.scratch))
	header.CRC = int32(crc32.ChecksumIEEE(e.scratch))
	head, err := thrift.Marshal(new(thrift.CompactProtocol), &header)
	c.meta.TotalUncompressedSize += int64(len(head) + len(body))
	c.meta.TotalCompressedSize += int64(len(head) + len(e.scratch))
	return append(append(dst, head...), e.scratch...), err
}
