package report

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/replay/batch"
)

// Count runs a job's games through a counter of this kind. The report's header lacks only the options.
func Count(ctx context.Context, j *job.Job, kind *Kind, c Counter) (Report, error) {
	kind.Prepare(j)
	newWorker := func() func(*batch.Game) error {
		add := c.NewWorker()
		return func(g *batch.Game) error { return add(&g.Game) }
	}
	if err := j.Count(ctx, newWorker); err != nil {
		return nil, err
	}
	made, err := c.Total()
	if err != nil {
		return nil, err
	}
	kind.SetHeader(made, j)
	return made, nil
}

// Prepare tells a job what reports of this kind read.
func (k *Kind) Prepare(j *job.Job) {
	j.Options.Replay.SkipVariations = true
	j.Spares.TagsByName = true
	for _, name := range k.Reads {
		j.Reads = append(j.Reads, field.OfGame(name))
	}
}

// SetHeader describes the job that a report was made of, but for its options.
func (k *Kind) SetHeader(made Report, j *job.Job) {
	partial := j.Totals.Truncated || j.Totals.Unread > 0
	*made.Head() = Header{
		Schema:    Schema,
		Kind:      k.Name,
		Complete:  !partial,
		Truncated: partial,
		Input:     j.Totals.Counts,
		Sources:   []Source{newSource(j.Inputs, &j.Options)},
	}
	if j.Players != nil {
		made.Head().Spellings = j.Players.Spellings()
	}
}
