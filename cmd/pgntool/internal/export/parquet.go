package export

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"reflect"

	kzstd "github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/zstd"
)

// Workers hand rows to the one Parquet writer as records. Each cell is a count of
// items and then the items: eight bytes for a number, a length and bytes for a text.
var recordLayout = layout{appendCell: appendRecord}

func appendRecord(dst []byte, c *column, v value) []byte {
	number := func(n float64) { dst = binary.LittleEndian.AppendUint64(dst, math.Float64bits(n)) }
	text := func(b []byte) { dst = append(binary.AppendUvarint(dst, uint64(len(b))), b...) }
	switch {
	case v.null:
		dst = append(dst, 0)
	case c.kind == integerList:
		dst = binary.AppendUvarint(dst, uint64(len(v.list)))
		for _, n := range v.list {
			number(float64(n))
		}
	case c.kind == tagMap:
		dst = binary.AppendUvarint(dst, uint64(len(v.tags)))
		for _, tag := range v.tags {
			text(tag.Name)
		}
		for _, tag := range v.tags {
			text(tag.Value)
		}
	case c.kind == integer || c.kind == decimal:
		dst = append(dst, 1)
		number(v.number)
	default:
		dst = append(dst, 1)
		text(v.text)
	}
	return dst
}

// Batches and row groups are cut by the size of the records alone, so the file is
// the same for any number of workers, and memory is flat.
const (
	batchSize    = 64 << 10
	rowGroupSize = 64 << 20
)

type parquetWriter struct {
	writer  *parquet.GenericWriter[any]
	columns []*column
	pending []byte // whole records, fewer than a batch
	values  []parquet.Value
	rows    []parquet.Row
	grouped int
}

func newParquetWriter(out io.Writer, columns []*column, level int) *parquetWriter {
	types := map[kind]any{inputText: new(string), ownText: new(string), integer: new(int32), decimal: new(float64), integerList: []int32{}, tagMap: map[string]string{}}
	// A struct keeps the columns in order, where a parquet.Group would sort them.
	var fields []reflect.StructField
	for i, c := range columns {
		tag := c.name
		if c.kind == integerList {
			tag += ",list"
		}
		fields = append(fields, reflect.StructField{Name: fmt.Sprintf("F%d", i), Type: reflect.TypeOf(types[c.kind]), Tag: reflect.StructTag(fmt.Sprintf("parquet:%q", tag))})
	}
	schema := parquet.NewSchema("pgntool", parquet.SchemaOf(reflect.New(reflect.StructOf(fields)).Interface()))
	codec := &zstd.Codec{Level: kzstd.EncoderLevelFromZstd(cmp.Or(level, 3))}
	return &parquetWriter{columns: columns, writer: parquet.NewGenericWriter[any](out, schema, parquet.Compression(codec), parquet.DataPageStatistics(false))}
}

func (w *parquetWriter) Write(records []byte) (int, error) {
	w.pending = append(w.pending, records...)
	return len(records), w.writeBatches(batchSize)
}

func (w *parquetWriter) Close() error {
	if err := w.writeBatches(1); err != nil {
		return err
	}
	return w.writer.Close()
}

// writeBatches writes for as long as so many bytes are pending.
func (w *parquetWriter) writeBatches(least int) error {
	in := recordReader{w.pending}
	for len(in.rest) >= least {
		w.values, w.rows = w.values[:0], w.rows[:0]
		before := len(in.rest)
		for len(in.rest) > 0 && before-len(in.rest) < batchSize {
			start := len(w.values)
			w.readRow(&in)
			w.rows = append(w.rows, w.values[start:len(w.values):len(w.values)])
		}
		if _, err := w.writer.WriteRows(w.rows); err != nil {
			return err
		}
		if w.grouped += before - len(in.rest); w.grouped >= rowGroupSize {
			w.grouped = 0
			if err := w.writer.Flush(); err != nil {
				return err
			}
		}
	}
	w.pending = append(w.pending[:0], in.rest...)
	return nil
}

func (w *parquetWriter) readRow(in *recordReader) {
	leaf := 0
	for _, c := range w.columns {
		count, leaves := in.count(), 1
		if c.kind == tagMap {
			leaves = 2
		}
		for range leaves {
			if count == 0 {
				w.values = append(w.values, parquet.NullValue().Level(0, 0, leaf))
			}
			for i := range count {
				w.values = append(w.values, in.item(c.kind).Level(min(i, 1), 1, leaf))
			}
			leaf++
		}
	}
}

type recordReader struct{ rest []byte }

func (r *recordReader) take(size int) (taken []byte) {
	taken, r.rest = r.rest[:size], r.rest[size:]
	return taken
}

func (r *recordReader) count() int {
	n, size := binary.Uvarint(r.rest)
	r.take(size)
	return int(n)
}

func (r *recordReader) item(kind kind) parquet.Value {
	if kind != integer && kind != integerList && kind != decimal {
		return parquet.ByteArrayValue(r.take(r.count()))
	}
	n := math.Float64frombits(binary.LittleEndian.Uint64(r.take(8)))
	if kind == decimal {
		return parquet.DoubleValue(n)
	}
	return parquet.Int32Value(int32(n))
}
