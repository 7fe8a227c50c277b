package clean

import (
	"context"
	"encoding/binary"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/sorting"
	"github.com/pgntool/pgntool/replay/batch"
)

// Plan is the way from a job's games to cleaned text, which clean, split and combine share.
type Plan struct {
	*Options
	// Label, unless nil, gives each piece a label.
	Label *field.Field
	// NewEditor, unless nil, is called once for each goroutine.
	NewEditor func() Editor
	// Reorders is set if the editors move games, or if Limit is to apply without an order.
	Reorders bool
}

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
	if len(p.Order) > 0 || p.Reorders {
		return p.runSorted(ctx, j, sink)
	}
	return p.run(ctx, j, sink)
}

func (p *Plan) run(ctx context.Context, j *job.Job, sink Sink) error {
	var newest *worker
	work := job.Work[Batch]{
		NewWorker: func() func(*batch.Game, *Batch) error {
			newest = &worker{Plan: p, cleaner: p.NewCleaner(), row: j.Row(), keys: sorting.KeyMaker{Order: p.Order}}
			newest.cutter = j.Cut.NewCutter(j.Row())
			if p.Mark {
				newest.marker = j.Selection.NewMarker()
			}
			return newest.add
		},
		Collect: func(b *Batch) error { return b.drain(sink) },
	}
	if p.NewEditor != nil {
		work.NewStep = func() batch.Step {
			newest.editor = p.NewEditor()
			return newest.editor
		}
	}
	return job.Run(ctx, j, work)
}

type worker struct {
	*Plan
	cleaner    *Cleaner
	cutter     *job.Cutter
	editor     Editor
	marker     query.Marker
	row        *field.Row
	keys       sorting.KeyMaker
	key, label []byte
}

func (w *worker) add(g *batch.Game, b *Batch) error {
	var place uint32
	if w.editor != nil {
		var isWritten bool
		var err error
		place, isWritten, err = w.editor.Edit(g)
		if !isWritten || err != nil {
			return err
		}
		w.row.SetGame(g)
	}
	w.cutter.Find()
	if w.marker != nil {
		w.cleaner.insertMarks(&g.Game, w.marker(w.row))
	}
	if w.FixDates {
		w.fixDates(&g.Game.Game)
	}
	w.cutter.Apply()
	w.key = w.keys.Append(w.key[:0], w.row)
	if w.Reorders {
		w.key = binary.BigEndian.AppendUint32(w.key, place)
	}
	if w.Label != nil {
		w.label = w.Label.AppendLabel(w.label[:0], w.row)
	}
	piece := Piece{key: w.key, Label: w.label, isFirst: true}
	for piece.Text, piece.EndsGame = range w.cleaner.Pieces(w.row.Game) {
		b.add(piece)
		piece.isFirst = false
		if err := g.Spill(b.size()); err != nil {
			return err
		}
	}
	return nil
}
