package columnar

import (
	"io"

	"golang.org/x/sync/errgroup"

	"github.com/pgntool/pgntool/replay/batch/ordered"
)

// Small row groups let many be encoded at once in little memory. But a file can have
// only 32,768, so they grow once it is huge.
const (
	smallestGroup = 8 << 20
	largestGroup  = 64 << 20
	smallGroups   = 2048
	mostInFlight  = 128 << 20
	// mostEncoders is as many as the groups in flight can keep busy.
	mostEncoders = 32
)

// Writer gathers rows into row groups, has those encoded side by side and column by column,
// and writes them in order. It belongs to one goroutine at a time.
type Writer struct {
	file    *file
	columns []Column
	idle    chan *encoder

	groups   *ordered.Pool[group]
	atOnce   int   // how many groups the pool may encode
	taken    int64 // the bytes of all groups so far
	smallest int
}

// group is a row group on its way.
type group struct {
	rows    Rows
	chunks  []chunk // one for each leaf
	hasRoom bool    // room is reserved once, since most leaves keep their buffers when the group is used again
}

// NewWriter starts a file with pages of a zstd level, which 0 leaves at the fastest.
func NewWriter(out io.Writer, columns []Column, level, cores int) (*Writer, error) {
	w := &Writer{file: newFile(out, columns), columns: columns, idle: make(chan *encoder, min(cores, mostEncoders)), smallest: smallestGroup}
	for range cap(w.idle) {
		e, err := newEncoder(level)
		if err != nil {
			return nil, err
		}
		w.idle <- e
	}
	w.startPool(w.fitting(smallestGroup))
	return w, nil
}

// fitting is how many groups that have just outgrown a size can be encoded at once.
func (w *Writer) fitting(size int) int { return min(cap(w.idle), mostInFlight/(size+1)) }

func (w *Writer) startPool(atOnce int) {
	w.atOnce = atOnce
	w.groups = ordered.NewPool(atOnce+1, w.encode, w.writeGroup)
}

// Write takes the next rows, and empties the batch.
func (w *Writer) Write(rows *Rows) error {
	if rows.Size() == 0 {
		return nil
	}
	at := make([]offset, len(rows.Leaves))
	for {
		g, err := w.groups.Next()
		if err != nil {
			return err
		}
		g.rows.Prepare(w.columns)
		if !g.rows.take(rows, at, w.groupSize()) {
			rows.reset()
			g.reserve(w.groupSize())
			return nil
		}
		if err := w.start(g); err != nil {
			return err
		}
	}
}

func (g *group) reserve(size int) {
	const sample = 256 << 10 // enough to tell each leaf's share, and more than a small table has
	if !g.hasRoom && g.rows.Size() >= sample {
		g.rows.reserve(size * 9 / 8) // the shares vary a little
		g.hasRoom = true
	}
}

func (w *Writer) groupSize() int {
	return int(min(max(int64(w.smallest), w.taken/smallGroups), largestGroup))
}

// start has a full group encoded. If another number of groups of its size fits into memory, the next get a pool of their own.
func (w *Writer) start(g *group) error {
	size := g.rows.Size()
	w.taken += int64(size)
	w.groups.Start()
	if w.fitting(size) == w.atOnce {
		return nil
	}
	if err := w.groups.Wait(); err != nil {
		return err
	}
	w.startPool(w.fitting(size))
	return nil
}

func (w *Writer) encode(g *group) error {
	if g.chunks == nil {
		g.chunks = make([]chunk, len(g.rows.Leaves))
	}
	var leaves errgroup.Group
	for i := range g.chunks {
		leaves.Go(func() error {
			e := <-w.idle
			defer func() { w.idle <- e }()
			return ordered.Catch(func() error { return e.encode(&g.chunks[i], &g.rows.Leaves[i]) })
		})
	}
	return leaves.Wait()
}

// writeGroup also empties the group for use again.
func (w *Writer) writeGroup(g *group) error {
	g.rows.reset()
	return w.file.addRowGroup(g.chunks)
}

// Close writes what is left, and the file's footer.
func (w *Writer) Close() error {
	if last, err := w.groups.Next(); err == nil && last.rows.Size() > 0 {
		w.groups.Start()
	}
	if err := w.groups.Wait(); err != nil {
		return err
	}
	return w.file.close()
}
