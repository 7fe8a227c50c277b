package clean

import (
	"context"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/replay/batch"
)

// Plan is the way from a job's games to cleaned text, which clean, split and combine share.
type Plan struct {
	*Options
	// NewLabeller, unless nil, is called once for each goroutine.
	NewLabeller func() Labeller
	// NewEditor, unless nil, is called once for each goroutine.
	NewEditor func() Editor
	// Reorders is set if the editors move games.
	Reorders bool
	// Stage is as [job.Work.Stage].
	Stage string
}

// Labeller gives the labels of a row's game, which last until the next call. The game is written once with each.
type Labeller func(*field.Row) [][]byte

// Editor changes games before they are cleaned. As a [batch.Step] it may drop some.
type Editor interface {
	batch.Step
	// Edit is called for each kept game. It returns the game's place in the output, or false to leave it out.
	Edit(g *batch.Game) (place uint32, isWritten bool, err error)
}

// Sink takes cleaned games in their final order.
type Sink func(*Batch) error

// To is the sink that writes all games to one file.
func To(out io.Writer) Sink {
	return func(b *Batch) error { return b.text.Drain(out) }
}

// Run cleans a job's games.
func (p *Plan) Run(ctx context.Context, j *job.Job, sink Sink) error {
	if len(p.Order) > 0 || p.Reorders || p.Limit > 0 {
		return p.runSorted(ctx, j, sink)
	}
	return p.run(ctx, j, sink)
}

func (p *Plan) run(ctx context.Context, j *job.Job, sink Sink) error {
	work := job.Work[Batch]{
		Stage: p.Stage,
		NewWorker: func() job.Worker[Batch] {
			w := p.newWorker(j)
			return job.Worker[Batch]{Add: w.add, Step: w.editor}
		},
		Collect: func(b *Batch) error { return b.drain(sink) },
	}
	return job.Run(ctx, j, work)
}
