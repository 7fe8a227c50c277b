package export

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"reflect"
	"time"

	kzstd "github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/compress/zstd"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// Workers hand rows to the one Parquet writer as records. Each cell is a count of
// items and then the items: eight bytes for a number, a length and bytes for a text.
var recordLayout = layout{appendCell: appendRecord}

func appendRecord(dst []byte, c *field.Field, v *value) []byte {
	number := func(n float64) { dst = binary.LittleEndian.AppendUint64(dst, math.Float64bits(n)) }
	text := func(b []byte) { dst = append(binary.AppendUvarint(dst, uint64(len(b))), b...) }
	switch {
	case v.null:
		dst = append(dst, 0)
	case c.List != nil:
		dst = binary.AppendUvarint(dst, uint64(len(v.list)))
		for _, n := range v.list {
			number(n)
		}
	case c.Type == field.TagMap:
		dst = binary.AppendUvarint(dst, uint64(len(v.tags)))
		for _, tag := range v.tags {
			text(tag.Name)
		}
		for _, tag := range v.tags {
			text(tag.Value)
		}
	case c.Type != field.Text:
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
	columns []*field.Field
	pending []byte // whole records, fewer than a batch
	values  []parquet.Value
	rows    []parquet.Row
	grouped int
}

func newParquetWriter(out io.Writer, columns []*field.Field, level int) *parquetWriter {
	// A struct keeps the columns in order, where a parquet.Group would sort them.
	var fields []reflect.StructField
	for i, c := range columns {
		fields = append(fields, structField(i, c))
	}
	schema := parquet.NewSchema("pgntool", parquet.SchemaOf(reflect.New(reflect.StructOf(fields)).Interface()))
	codec := &zstd.Codec{Level: kzstd.EncoderLevelFromZstd(cmp.Or(level, 3))}
	return &parquetWriter{columns: columns, writer: parquet.NewGenericWriter[any](out, schema, parquet.Compression(codec), parquet.DataPageStatistics(false))}
}

func structField(i int, c *field.Field) reflect.StructField {
	example := map[field.Type]any{
		field.Text: new(string), field.Integer: new(int32), field.Decimal: new(float64), field.Boolean: new(bool), field.Time: new(time.Time),
		field.IntegerList: []int32{}, field.DecimalList: []float64{}, field.TagMap: map[string]string{},
	}[c.Type]
	kind, tag := reflect.TypeOf(example), c.Name
	if c.HasGaps {
		kind = reflect.SliceOf(reflect.PointerTo(kind.Elem()))
	}
	if c.List != nil {
		tag += ",list"
	} else if c.Type == field.Time {
		tag += ",timestamp(millisecond)"
	}
	return reflect.StructField{Name: fmt.Sprintf("F%d", i), Type: kind, Tag: reflect.StructTag(fmt.Sprintf("parquet:%q", tag))}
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
		if c.Type == field.TagMap {
			leaves = 2
		}
		for range leaves {
			if count == 0 {
				w.values = append(w.values, parquet.NullValue().Level(0, 0, leaf))
			}
			for i := range count {
				item, defined := in.item(c.Type), 1
				if c.HasGaps && !item.IsNull() {
					defined = 2
				}
				w.values = append(w.values, item.Level(min(i, 1), defined, leaf))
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

func (r *recordReader) item(kind field.Type) parquet.Value {
	if kind == field.Text || kind == field.TagMap {
		return parquet.ByteArrayValue(r.take(r.count()))
	}
	switch n := math.Float64frombits(binary.LittleEndian.Uint64(r.take(8))); {
	case math.IsNaN(n):
		return parquet.NullValue()
	case kind == field.Decimal || kind == field.DecimalList:
		return parquet.DoubleValue(n)
	case kind == field.Boolean:
		return parquet.BooleanValue(n != 0)
	case kind == field.Time:
		return parquet.Int64Value(int64(n) * 1000)
	default:
		return parquet.Int32Value(int32(n))
	}
}
