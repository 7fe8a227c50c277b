// Package job is one pass of a command over its games. It adds to [batch.Run] what all
// commands share: selecting games, dropping duplicates, and keeping those left out.
package job

import (
	"context"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/replay/batch"
)

// Job says which games are read, and where those go that are left out.
type Job struct {
	Inputs  []batch.Input
	Options batch.Options
	// Renaming, unless nil, applies before all else.
	Renaming  *players.Renaming
	Selection *query.Selection
	Fields    field.Settings
	// Cut filters the games that have no start. Commands cut the others with a [Cutter].
	Cut Cut
	// Reads is the fields whose tags the command reads by itself. The summary counts those that cannot be read.
	Reads []*field.Field
	// Spares says what the command itself does not look at, in the fields OnlyTags, Plies and TagsByName.
	Spares batch.Shortcuts
	// Rejects, Duplicates and Unmatched get games as they came. Each may be nil.
	Rejects, Duplicates, Unmatched io.Writer
	// Progress, unless nil, is shown during each pass.
	Progress Progress

	// Totals, Findings and Players are what the last pass found. The last is nil unless players were sought.
	Totals   batch.Totals
	Findings field.Findings
	Players  *query.Players

	// There is one of each for each worker.
	rows    []*field.Row
	players []*query.Players
}

// Row is the row of the worker that is being made, for [Work.NewWorker] and the like to
// keep. It stands on each game that the worker is given, at its starting position.
func (j *Job) Row() *field.Row { return j.rows[len(j.rows)-1] }

// Work is what a command does with its games. T is a batch: what it makes of one block of text.
type Work[T any] struct {
	// Stage names the pass beside its progress bar, in a run that has several.
	Stage string
	// NewWorker, unless nil, is called once for each goroutine.
	NewWorker func() Worker[T]
	// Collect is given the batches in input order, and empties each. It may be nil.
	Collect func(out *T) error
	// EveryFate shows the workers the games that are left out too, and the text between games.
	EveryFate bool
}

// Worker is one goroutine's part of a [Work].
type Worker[T any] struct {
	// Add adds a kept game to a batch.
	Add func(g *batch.Game, out *T) error
	// Step, unless nil, follows --dedupe and --limit.
	Step batch.Step
}

// outputs is a command's batch, and the games of the same block that were left out.
type outputs[T any] struct {
	own     T
	leftOut leftOut
}

// Run reads the games once.
func Run[T any](ctx context.Context, j *Job, work Work[T]) (err error) {
	if j.Selection.Limit == 0 {
		return nil
	}
	progress := j.Begin(console.Stage{Name: work.Stage, InBytes: true})
	defer progress.HideProgress()
	options := j.Options
	options.Positions = j.Selection.Positions
	options.KeepGaps = work.EveryFate
	options.Progress = progress.SetProgress
	j.rows = nil
	j.players = nil
	earlier := &earlierGames{limit: j.Selection.Limit}
	collect := func(out *outputs[T]) error {
		if work.Collect != nil {
			if err := work.Collect(&out.own); err != nil {
				return err
			}
		}
		return out.leftOut.write(j)
	}
	j.Totals, err = batch.Run(ctx, j.Inputs, options, func() batch.Worker[outputs[T]] { return newWorker(j, work, earlier) }, collect)
	j.mergeFindings()
	return err
}

// Count runs a command that only adds the kept games up, with a function for each goroutine. newCounter may be nil.
func (j *Job) Count(ctx context.Context, newCounter func() func(*batch.Game) error) error {
	var work Work[struct{}]
	if newCounter != nil {
		work.NewWorker = func() Worker[struct{}] {
			count := newCounter()
			return Worker[struct{}]{Add: func(g *batch.Game, _ *struct{}) error { return count(g) }}
		}
	}
	return Run(ctx, j, work)
}

func (j *Job) mergeFindings() {
	j.Findings = field.Findings{}
	for _, row := range j.rows {
		j.Findings.Merge(&row.Findings)
	}
	j.Players = j.Selection.NewPlayers()
	for _, sought := range j.players {
		j.Players.Merge(sought)
	}
}
