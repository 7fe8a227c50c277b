package columnar

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"

	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// magic stands at both ends of a file.
const magic = "PAR1"

// file lays finished chunks end to end, and says in the footer where they are.
type file struct {
	out    *bufio.Writer // keeps the first error
	size   int64
	leaves []leafSchema
	footer *format.FileMetaData
}

type leafSchema struct {
	path []string // from the root
	typ  format.Type
}

func newFile(out io.Writer, columns []Column) *file {
	f := &file{out: bufio.NewWriter(out)}
	f.describe(columns)
	f.write([]byte(magic))
	return f
}

func (f *file) write(data []byte) {
	_, _ = f.out.Write(data)
	f.size += int64(len(data))
}

func (f *file) addRowGroup(chunks []chunk) error {
	ordinal := len(f.footer.RowGroups)
	if ordinal > math.MaxInt16 {
		return errors.New("the table is too large for one Parquet file: export it in parts with --shard")
	}
	group := format.RowGroup{Ordinal: int16(ordinal), FileOffset: f.size, NumRows: chunks[0].rows}
	for i, c := range chunks {
		c.meta.Type = f.leaves[i].typ
		c.meta.PathInSchema = f.leaves[i].path
		if len(c.dictionary) > 0 {
			c.meta.DictionaryPageOffset = f.size
			f.write(c.dictionary)
		}
		c.meta.DataPageOffset = f.size
		f.write(c.pages)
		group.Columns = append(group.Columns, format.ColumnChunk{MetaData: c.meta})
		group.TotalByteSize += c.meta.TotalUncompressedSize
		group.TotalCompressedSize += c.meta.TotalCompressedSize
	}
	f.footer.RowGroups = append(f.footer.RowGroups, group)
	f.footer.NumRows += group.NumRows
	return f.out.Flush()
}

func (f *file) close() error {
	footer, err := thrift.Marshal(new(thrift.CompactProtocol), f.footer)
	if err != nil {
		return err
	}
	f.write(binary.LittleEndian.AppendUint32(footer, uint32(len(footer))))
	f.write([]byte(magic))
	return f.out.Flush()
}
