// Package count adds a job's games up into the reports of stats, openings and tree.
package count

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

// counter counts games on several goroutines.
type counter interface {
	// NewWorker is called once for each goroutine, which adds its games with the result.
	NewWorker() func(*replay.Game) error
	// Total is the report without its header, once the workers are done.
	Total() (report.Report, error)
}

// run makes a report of some kind, whose header lacks only the options. The counter
// reads the ratings and the tags behind these other fields, so the summary counts those that are unreadable.
func run(ctx context.Context, j *job.Job, kind string, c counter, reads ...string) (report.Report, error) {
	j.Options.Replay.SkipVariations = true
	for _, name := range append(reads, "mean_elo") {
		j.Reads = append(j.Reads, field.OfGame(name))
	}
	newWorker := func() func(*batch.Game) error {
		add := c.NewWorker()
		return func(g *batch.Game) error { return add(&g.Game) }
	}
	if err := j.Count(ctx, newWorker); err != nil {
		return nil, err
	}
	source, err := report.NewSource(j.Inputs, &j.Options)
	if err != nil {
		return nil, err
	}
	made, err := c.Total()
	if err != nil {
		return nil, err
	}
	partial := j.Totals.Truncated || j.Totals.Unread > 0
	*made.Head() = report.Header{
		Schema:    report.Schema,
		Kind:      kind,
		Complete:  !partial,
		Truncated: partial,
		Input:     j.Totals.Counts,
		Sources:   []report.Source{source},
	}
	return made, nil
}
