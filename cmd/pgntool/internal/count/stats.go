package count

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// Stats summarises the games, and if asked the results of those whom --player names.
func Stats(ctx context.Context, j *job.Job, withPlayer bool) (report.Report, error) {
	return run(ctx, j, "stats", &statsCounter{job: j, withPlayer: withPlayer}, "speed", "year")
}

type statsCounter struct {
	job        *job.Job
	withPlayer bool
	// There is one of each for each worker.
	summaries []*stats.Summary
	players   []*report.PlayerCount
}

func (c *statsCounter) NewWorker() func(*replay.Game) error {
	summary := new(stats.Summary)
	c.summaries = append(c.summaries, summary)
	player := new(report.PlayerCount)
	c.players = append(c.players, player)
	sought := c.job.Selection.NewPlayers()
	return func(g *replay.Game) error {
		summary.Add(g)
		if c.withPlayer {
			player.Add(&g.Game, sought.Plays(rules.White, g), sought.Plays(rules.Black, g))
		}
		return nil
	}
}

func (c *statsCounter) Total() (report.Report, error) {
	var total stats.Summary
	for _, summary := range c.summaries {
		total.Merge(summary)
	}
	made := &report.Stats{Counts: total.Counts(), Rejections: map[string]int64{}}
	for kind, count := range c.job.Totals.Errors {
		made.Rejections[kind.String()] = count
	}
	if c.withPlayer {
		made.Player = report.SumPlayers(c.players)
	}
	return made, nil
}
