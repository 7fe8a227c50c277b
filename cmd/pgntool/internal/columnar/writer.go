package columnar

import (
	"errors"
	"io"
	"slices"

	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"
	parquetzstd "github.com/parquet-go/parquet-go/compress/zstd"
	"golang.org/x/sync/errgroup"
)

// Small row groups let many be encoded at once in little memory. But a file can have
// only 32,767, so they grow once it is huge.
const (
	smallestGroup = 16 << 20
	largestGroup  = 64 << 20
	smallGroups   = 2048
	mostInFlight  = 128 << 20
	pageSize      = 512 << 10
)

// Writer gathers rows into row groups, has those encoded side by side and column by column,
// and writes them in order. It belongs to one goroutine at a time.
type Writer struct {
	file    *parquet.GenericWriter[any]
	columns []Column
	cores   chan struct{} // a place for each column that is being encoded

	filling  *Rows
	encoding []*group // the oldest first
	inFlight int      // the bytes of those
	taken    int64    // the bytes of all groups so far
	smallest int
}

// group is a row group that is being encoded.
type group struct {
	rows    *Rows
	pages   *parquet.ConcurrentRowGroupWriter
	columns errgroup.Group
}

// NewWriter starts a file with pages of a zstd level, which 0 leaves at the fastest.
func NewWriter(out io.Writer, columns []Column, level, cores int) (*Writer, error) {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.EncoderLevelFromZstd(level)), zstd.WithEncoderConcurrency(cores),
		zstd.WithWindowSize(pageSize), zstd.WithLowerEncoderMem(true), zstd.WithEncoderCRC(false), zstd.WithZeroFrames(true))
	if err != nil {
		return nil, err
	}
	schema := newSchema(columns)
	options := append(withoutTextBounds(schema), schema, parquet.Compression(&codec{encoder: encoder}),
		parquet.DataPageVersion(1), parquet.PageBufferSize(pageSize), parquet.DataPageStatistics(false))
	w := &Writer{
		file:     parquet.NewGenericWriter[any](out, options...),
		columns:  columns,
		cores:    make(chan struct{}, cores),
		filling:  &Rows{},
		smallest: smallestGroup,
	}
	w.filling.Prepare(columns)
	return w, nil
}

// codec is the library's, but with a window no larger than a page, which saves 8 MiB a core.
type codec struct {
	parquetzstd.Codec
	encoder *zstd.Encoder
}

func (c *codec) Encode(dst, src []byte) ([]byte, error) {
	return c.encoder.EncodeAll(src, dst[:0]), nil
}

// Write takes the next rows, and empties the batch.
func (w *Writer) Write(rows *Rows) error {
	if rows.Size() == 0 {
		return nil
	}
	at := make([]offset, len(rows.Leaves))
	for w.filling.take(rows, at, w.groupSize()) {
		w.encode()
		if err := w.makeRoom(); err != nil {
			return err
		}
	}
	rows.reset()
	return nil
}

func (w *Writer) groupSize() int {
	return int(min(max(int64(w.smallest), w.taken/smallGroups), largestGroup))
}

// encode starts on the group that was being filled.
func (w *Writer) encode() {
	g := &group{rows: w.filling, pages: w.file.BeginRowGroup()}
	for i, column := range g.pages.ColumnWriters() {
		g.columns.Go(func() error {
			w.cores <- struct{}{}
			defer func() { <-w.cores }()
			return g.rows.Leaves[i].encode(column, i)
		})
	}
	w.encoding = append(w.encoding, g)
	w.inFlight += g.rows.Size()
	w.taken += int64(g.rows.Size())
}

// makeRoom finds the next group to fill. If enough are being encoded, it waits for the oldest.
func (w *Writer) makeRoom() (err error) {
	w.filling = &Rows{}
	for len(w.encoding) > cap(w.cores) || w.inFlight > mostInFlight {
		w.filling, err = w.writeOldest()
		if err != nil {
			return err
		}
	}
	w.filling.Prepare(w.columns)
	return nil
}

// writeOldest returns the group's rows, emptied for use again.
func (w *Writer) writeOldest() (*Rows, error) {
	g := w.encoding[0]
	w.encoding = slices.Delete(w.encoding, 0, 1)
	if err := g.columns.Wait(); err != nil {
		return nil, err
	}
	w.inFlight -= g.rows.Size()
	g.rows.reset()
	_, err := g.pages.Commit()
	if errors.Is(err, parquet.ErrTooManyRowGroups) {
		err = errors.New("the table is too large for one Parquet file: export it in parts with --shard")
	}
	return g.rows, err
}

// Close writes what is left, and the file's footer.
func (w *Writer) Close() error {
	if w.filling.Size() > 0 {
		w.encode()
	}
	for len(w.encoding) > 0 {
		if _, err := w.writeOldest(); err != nil {
			return err
		}
	}
	return w.file.Close()
}
