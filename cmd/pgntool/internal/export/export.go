// Package export writes games or moves as tables and as lines of notation.
package export

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/replay/batch"
)

// Formats lists what can be written, the default first.
var Formats = []string{"jsonl", "csv", "tsv", "parquet", "san", "uci", "fen", "epd"}

// Request is what a user asks of an export.
type Request struct {
	Format  string
	PerMove bool
	// Columns is empty for the default columns.
	Columns []string
	// Level is how hard Parquet is compressed.
	Level int
}

// Plan is a checked request.
type Plan struct {
	Request
	columns []*field.Field
}

// NewPlan checks a request.
func NewPlan(r Request) (_ *Plan, err error) {
	p := &Plan{Request: r}
	line, isLines := lineFormats[r.Format]
	switch {
	case !isLines:
		p.columns, err = findColumns(r.Columns, r.PerMove)
	case len(r.Columns) > 0:
		err = fmt.Errorf("--columns needs a table: use --format jsonl, csv, tsv or parquet, not %s", r.Format)
	case r.PerMove && !line.perMove:
		err = fmt.Errorf("--format %s writes one line a game: for moves use --format csv --per move --columns %[1]s", r.Format)
	default:
		p.PerMove = line.perMove
	}
	return p, err
}

// Run exports a job's games.
func (p *Plan) Run(ctx context.Context, j *job.Job, out io.Writer) error {
	j.Options.Replay.SkipVariations = !slices.ContainsFunc(p.columns, func(f *field.Field) bool { return f.NeedsVariations })
	if p.Format == "parquet" {
		return p.writeParquet(ctx, j, out)
	}
	drain := func(text *job.Text) error { return text.Drain(out) }
	if line, isLines := lineFormats[p.Format]; isLines {
		return run(ctx, j, p, line.newEncoder, drain)
	}
	return p.writeTable(ctx, j, out, drain)
}

// encoder adds rows to batches of type T, for one goroutine. It takes its values from a [field.Row].
type encoder[T any] interface {
	// beginGame is called before a game's first row.
	beginGame()
	// addRow returns the bytes that the batch then holds.
	addRow(out *T) int
}

func run[T any](ctx context.Context, j *job.Job, p *Plan, newEncoder func(*field.Row) encoder[T], collect func(*T) error) error {
	newWorker := func() func(*batch.Game, *T) error {
		w := &worker[T]{row: j.Row(), encoder: newEncoder(j.Row())}
		if p.PerMove {
			return w.addMoves
		}
		return w.addGame
	}
	return job.Run(ctx, j, job.Work[T]{NewWorker: newWorker, Collect: collect})
}

// worker makes the rows of one goroutine's games. It offers to spill after each, since one game can have any number.
type worker[T any] struct {
	row     *field.Row
	encoder encoder[T]
}

func (w *worker[T]) addGame(g *batch.Game, out *T) error {
	w.encoder.beginGame()
	return g.Spill(w.encoder.addRow(out))
}

func (w *worker[T]) addMoves(g *batch.Game, out *T) error {
	w.encoder.beginGame()
	for i := range w.row.Game.Moves {
		w.row.Ply.Seek(i)
		if err := g.Spill(w.encoder.addRow(out)); err != nil {
			return err
		}
	}
	return nil
}
