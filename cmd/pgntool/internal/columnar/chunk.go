package columnar

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/bits"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go/encoding/rle"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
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
	zstd          *zstd.Encoder
	words         dictionary
	body, scratch []byte
}

func newEncoder(level int) (*encoder, error) {
	compressor, err := zstd.NewWriter(nil,
		zstd.WithWindowSize(usualPage),          // first, or else the fastest level halves the size of a block
		zstd.WithAllLitEntropyCompression(true), // or else a page without repeats, as of game IDs, is stored as it is
		zstd.WithEncoderLevel(output.ZstdLevel(level)), zstd.WithEncoderConcurrency(1), zstd.WithEncoderCRC(false))
	return &encoder{zstd: compressor}, err
}

// encode makes c the chunk of a leaf, in the memory of the last one.
func (e *encoder) encode(c *chunk, l *Leaf) (err error) {
	*c = chunk{dictionary: c.dictionary[:0], pages: c.pages[:0]}
	c.meta = format.ColumnMetaData{Codec: format.Zstd, NumValues: int64(len(l.definitions))}
	c.meta.Statistics.MinValue, c.meta.Statistics.MaxValue = l.typ.bounds(l.values)
	c.meta.Encoding = []format.Encoding{format.Plain, format.RLE}
	encoding := format.Plain
	if l.typ == Word && len(l.values) > 0 {
		encoding = format.RLEDictionary
		c.meta.Encoding = append(c.meta.Encoding, encoding)
		e.words.reset()
	}
	for from, to := range l.pages() {
		if err := e.addDataPage(c, l, from, to, encoding); err != nil {
			return err
		}
	}
	if encoding == format.Plain {
		return nil
	}
	c.dictionary, err = e.appendPage(c.dictionary, c, e.words.plain, format.PageHeader{
		Type:                 format.DictionaryPage,
		DictionaryPageHeader: thrift.New(format.DictionaryPageHeader{NumValues: int32(len(e.words.indexOf)), Encoding: format.Plain}),
	})
	return err
}

// addDataPage encodes the rows between two offsets.
func (e *encoder) addDataPage(c *chunk, l *Leaf, from, to offset, encoding format.Encoding) (err error) {
	definitions, values := l.definitions[from.entries:to.entries], l.values[from.values:to.values]
	nulls := int64(len(definitions) - bytes.Count(definitions, []byte{l.value}))
	c.meta.Statistics.NullCount += nulls
	c.rows += int64(len(definitions))
	e.body = e.body[:0]
	if l.isList {
		repetitions := l.repetitions[from.entries:to.entries]
		c.rows -= int64(bytes.Count(repetitions, []byte{1}))
		if err := e.addLevels(repetitions, 1); err != nil {
			return err
		}
	}
	if err := e.addLevels(definitions, l.value); err != nil {
		return err
	}
	if encoding == format.Plain {
		e.body = l.typ.appendPlain(e.body, values)
	} else {
		e.scratch, err = new(rle.DictionaryEncoding).EncodeInt32(e.scratch, e.words.lookUp(values))
		if err != nil {
			return err
		}
		e.body = append(e.body, e.scratch...)
	}
	c.pages, err = e.appendPage(c.pages, c, e.body, format.PageHeader{
		Type: format.DataPage,
		DataPageHeader: thrift.New(format.DataPageHeader{
			NumValues: int32(len(definitions)), Encoding: encoding, DefinitionLevelEncoding: format.RLE, RepetitionLevelEncoding: format.RLE,
			Statistics: format.Statistics{NullCount: nulls},
		}),
	})
	return err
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
