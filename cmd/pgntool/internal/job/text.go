package job

import (
	"context"
	"io"

	"github.com/pgntool/pgntool/replay/batch"
)

// Text is a batch of bytes to write.
type Text []byte

// Drain writes the text, if there is any, and empties it.
func (t *Text) Drain(w io.Writer) (err error) {
	if len(*t) > 0 {
		_, err = w.Write(*t)
	}
	t.Reset()
	return err
}

// Reset empties the text, and lets go of a buffer that a huge game has grown.
func (t *Text) Reset() {
	const roomy = 24 << 20
	if cap(*t) > roomy {
		*t = nil
	}
	*t = (*t)[:0]
}

// Count runs a command that only adds the kept games up, with a function for each goroutine. newCounter may be nil.
func (j *Job) Count(ctx context.Context, newCounter func() func(*batch.Game) error) error {
	var work Work[struct{}]
	if newCounter != nil {
		work.NewWorker = func() func(*batch.Game, *struct{}) error {
			count := newCounter()
			return func(g *batch.Game, _ *struct{}) error { return count(g) }
		}
	}
	return Run(ctx, j, work)
}
