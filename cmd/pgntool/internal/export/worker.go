package export

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/hashset"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

// encoder adds rows to batches of type T, for one goroutine. It takes its values from a [field.Row].
type encoder[T any] interface {
	// beginGame is called before a game's first row.
	beginGame()
	// addRow returns the bytes that the batch then holds.
	addRow(out *T) int
}

// blockSize is how much text a worker takes at a time, so that its rows still fit in the processor's cache.
const blockSize = 64 << 10

func run[T any](ctx context.Context, j *job.Job, p *Plan, newEncoder func(*field.Row) encoder[T], collect func(*T) error) error {
	seen := &hashset.Set{}
	work := job.Work[T]{Collect: collect}
	work.NewWorker = func() job.Worker[T] {
		w := &worker[T]{encoder: newEncoder(j.Row()), chooser: chooser{row: j.Row(), cutter: j.Cut.NewCutter(j.Row())}}
		if p.Rows != nil {
			w.wanted = p.Rows.NewScan()
		}
		made := job.Worker[T]{Add: w.addGame}
		if p.Per == field.PerMove {
			made.Add = w.addMoves
		}
		if p.Per == field.PerPlayer {
			made.Add = w.addPlayers
		}
		if p.Players != nil {
			w.isChosen = p.Players.Compile().Truth
		}
		if p.Unique {
			w.unique = &uniqueStep{chooser: &w.chooser, seen: seen, position: p.position(), perMove: p.Per == field.PerMove}
			made.Step = w.unique
		}
		return made
	}
	j.Options.BlockSize = blockSize
	return job.Run(ctx, j, work)
}

// chooser finds the plies that the flags ask for.
type chooser struct {
	row    *field.Row
	cutter *job.Cutter
	wanted *query.Scan // nil for all plies
}

// next is the first wanted ply from one on, or else the number of plies.
func (c *chooser) next(from int) int { return c.wanted.Find(c.row, from) }

// worker makes the rows of one goroutine's games.
type worker[T any] struct {
	chooser
	unique   *uniqueStep           // may be nil
	isChosen func(*field.Row) bool // nil for both players
	encoder  encoder[T]
}

func (w *worker[T]) addGame(g *batch.Game, out *T) error {
	if w.unique != nil {
		w.unique.turnTo(g)
		if !w.unique.current[0].isFirst {
			return nil
		}
	}
	w.cutter.Cut()
	w.encoder.beginGame()
	return g.Spill(w.encoder.addRow(out))
}

func (w *worker[T]) addPlayers(g *batch.Game, out *T) error {
	w.cutter.Cut()
	w.encoder.beginGame()
	for w.row.Player = range rules.Color(2) {
		if w.isChosen != nil && !w.isChosen(w.row) {
			continue
		}
		if err := g.Spill(w.encoder.addRow(out)); err != nil {
			return err
		}
	}
	return nil
}

// addMoves offers to spill after each row, since one game can have any number.
func (w *worker[T]) addMoves(g *batch.Game, out *T) error {
	w.cutter.Cut()
	if w.unique != nil {
		w.unique.turnTo(g)
	}
	plies := len(w.row.Game.Moves)
	first := w.nextRow(0, plies)
	if first == plies {
		return nil
	}
	w.encoder.beginGame()
	for i := first; i < plies; i = w.nextRow(i+1, plies) {
		w.row.Ply.Seek(i)
		if err := g.Spill(w.encoder.addRow(out)); err != nil {
			return err
		}
	}
	return nil
}

func (w *worker[T]) nextRow(from, plies int) int {
	if w.unique != nil {
		return w.unique.nextFirst(plies)
	}
	return w.next(from)
}
