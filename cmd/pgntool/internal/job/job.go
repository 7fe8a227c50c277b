// Package job is one pass of a command over its games. It adds to [batch.Run] what all
// commands share: selecting games, dropping duplicates, and keeping those left out.
package job

import (
	"context"
	"io"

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

// Progress shows how far a pass has come.
type Progress interface {
	ShowProgress()
	SetProgress(done, total int64)
	HideProgress()
}

// Work is what a command does with its games. T is a batch: what it makes of one block of text.
type Work[T any] struct {
	// NewWorker is called once for each goroutine. Its result adds a kept game to a batch. It may be nil.
	NewWorker func() func(g *batch.Game, out *T) error
	// NewStep, unless nil, is called after each NewWorker. Its result follows --dedupe and --limit.
	NewStep func() batch.Step
	// Collect is given the batches in input order, and empties each. It may be nil.
	Collect func(out *T) error
	// EveryFate shows the workers the games that are left out too, and the text between games.
	EveryFate bool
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
	options := j.Options
	options.KeepGaps = work.EveryFate
	if j.Progress != nil {
		options.Progress = j.Progress.SetProgress
		j.Progress.ShowProgress()
		defer j.Progress.HideProgress()
	}
	admitted := &admitted{limit: j.Selection.Limit}
	j.rows, j.players = nil, nil
	newWorker := func() batch.Worker[outputs[T]] {
		j.rows = append(j.rows, field.NewRow(&j.Fields))
		w := selecting[outputs[T]](j, admitted)
		if j.Renaming != nil {
			renameFirst(&w, j.Renaming)
		}
		w.Add = adding(j, work)
		if work.NewStep != nil {
			w.Step = then(w.Step, work.NewStep())
		}
		return w
	}
	collect := func(out *outputs[T]) error {
		if work.Collect != nil {
			if err := work.Collect(&out.own); err != nil {
				return err
			}
		}
		return out.leftOut.write(j)
	}
	j.Totals, err = batch.Run(ctx, j.Inputs, options, newWorker, collect)
	j.mergeFindings()
	return err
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

// selecting makes a worker that keeps the games that the selection asks for.
func selecting[T any](j *Job, admitted *admitted) (w batch.Worker[T]) {
	onTags, onGame := j.Selection.Compile()
	w.Tags = onRow(j.Row(), onTags)
	w.Select = onRow(j.Row(), j.Cut.requiring(onGame, j.Row()))
	if j.Selection.IsOrdered() {
		w.Step = &gate{admitted: admitted, maker: keyMaker{dedupe: j.Selection.Dedupe}}
	}
	return w
}

func onRow(row *field.Row, test func(*field.Row) bool) func(*batch.Game) bool {
	if test == nil {
		return nil
	}
	return func(g *batch.Game) bool {
		row.SetGame(g)
		return test(row)
	}
}

func adding[T any](j *Job, work Work[T]) func(*batch.Game, *outputs[T]) error {
	var add func(*batch.Game, *T) error
	if work.NewWorker != nil {
		add = work.NewWorker()
	}
	row, sought := j.Row(), j.Selection.NewPlayers()
	if sought != nil {
		j.players = append(j.players, sought)
	}
	return func(g *batch.Game, out *outputs[T]) (err error) {
		out.leftOut.add(j, g)
		row.SetGame(g)
		if g.Fate == batch.Kept {
			j.survey(row, sought)
		}
		if add != nil && (g.Fate == batch.Kept || work.EveryFate) {
			err = add(g, &out.own)
		}
		row.Findings.Count(g)
		return err
	}
}

// survey looks at a kept game for the summary's sake.
func (j *Job) survey(row *field.Row, sought *query.Players) {
	for _, f := range j.Reads {
		f.Visit(row)
	}
	if sought != nil {
		sought.Count(row.Game)
	}
}
