// Package pack writes games in the binary form that docs/pack-format.md specifies. A pack holds all that
// the export format would, in far less space, and answers many questions without being decoded.
// The same games always give the same bytes.
//
// There is no reader here, since [replay.NewReader] and package batch read a pack as they read PGN.
//
//	w := pack.NewWriter(file, 0)
//	for games.Next() {
//		if err := w.Add(games.Game()); err != nil {
//			log.Print(err) // the game is left out
//		}
//	}
//	err := w.Close()
package pack

import (
	"cmp"
	"errors"
	"io"
	"runtime"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch/ordered"
	"github.com/pgntool/pgntool/replay/internal/packed"
)

// mostJobs bounds the memory of the blocks in flight.
const mostJobs = 12

var errClosed = errors.New("the pack is closed")

// Writer writes one pack. It belongs to one goroutine, and has others compress its blocks.
type Writer struct {
	blocks   *ordered.Pool[block]
	started  uint32
	isClosed bool
	recorder Recorder
	record   []byte
}

type block struct {
	run     packed.Run
	at      packed.Place
	encoder packed.Encoder
	bytes   []byte
}

// NewWriter compresses so many blocks at a time, or with 0 one for each core.
func NewWriter(out io.Writer, jobs int) *Writer {
	encode := func(b *block) (err error) {
		b.bytes, err = b.encoder.AppendBlock(b.bytes[:0], &b.run, b.at)
		return err
	}
	write := func(b *block) error {
		b.run.Reset()
		_, err := out.Write(b.bytes)
		return err
	}
	jobs = min(cmp.Or(max(jobs, 0), runtime.GOMAXPROCS(0)), mostJobs)
	return &Writer{blocks: ordered.NewPool(jobs+1, encode, write)}
}

// Add adds a copy of a game. If the game was rejected, it returns the fault and adds nothing.
func (w *Writer) Add(g *replay.Game) (err error) {
	if w.record, err = w.recorder.Append(w.record[:0], g); err != nil {
		return err
	}
	return w.AddRecords(w.record)
}

// AddRecords adds games as a [Recorder] has appended them.
func (w *Writer) AddRecords(records []byte) error {
	if w.isClosed {
		return errClosed
	}
	for len(records) > 0 {
		b, err := w.blocks.Next()
		if err != nil {
			return err
		}
		// A full block waits for one more game, since it must say whether it is the last.
		if records = b.run.Take(records); len(records) > 0 {
			w.start(b, false)
		}
	}
	return nil
}

func (w *Writer) start(b *block, isLast bool) {
	b.at = packed.Place{Number: w.started, IsLast: isLast}
	w.started++
	w.blocks.Start()
}

// Close writes the last block, without which the pack counts as truncated. It does not close the output.
func (w *Writer) Close() error {
	if last, err := w.blocks.Next(); err == nil && !w.isClosed {
		w.start(last, true)
	}
	w.isClosed = true
	return w.blocks.Wait()
}
