package count

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// Openings counts the games of each opening, and within it of each group.
func Openings(ctx context.Context, j *job.Job, grain stats.Grain, groups Grouping) (report.Report, error) {
	return run(ctx, j, "openings", &openingsCounter{job: j, book: j.Fields.Book(), grain: grain, groups: groups})
}

type openingsCounter struct {
	job    *job.Job
	book   *stats.Book
	grain  stats.Grain
	groups Grouping
	counts []*stats.Openings // one for each worker
}

func (c *openingsCounter) NewWorker() func(*replay.Game) error {
	openings := stats.NewOpenings(c.book, c.grain)
	c.counts = append(c.counts, openings)
	row := c.job.Row()
	sought := c.job.Selection.NewPlayers()
	var group []byte
	return func(g *replay.Game) error {
		group = c.groups.appendName(group[:0], row, sought)
		openings.Add(g, group)
		return nil
	}
}

func (c *openingsCounter) Total() (report.Report, error) {
	total := stats.NewOpenings(c.book, c.grain)
	for _, openings := range c.counts {
		total.Merge(openings)
	}
	return &report.Openings{Book: c.book.Hash(), Rows: total.Rows()}, nil
}
