package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

func (p *program) statsCommand() *cli.Command {
	return &cli.Command{
		Name:      "stats",
		Usage:     "summarise a collection, or one player's results",
		UsageText: "pgntool stats [flags] [FILE...]",
		Description: `Counts results, endings, ratings, speeds, lengths, years and special moves.
With --player it adds that player's results, performance and opponents.

Examples:
pgntool stats dump.pgn.zst --min-elo 2200
pgntool stats games.pgn --format json
pgntool stats games/ --player Carlsen -o report.html`,
		Flags:  withReading(reportFlags("stats"), outputFlags()),
		Action: p.reading(runStats),
	}
}

func runStats(r *pass) error {
	var summaries []*stats.Summary
	var players []*report.PlayerCount
	newCounter := func() func(*batch.Game) error {
		summary := new(stats.Summary)
		summaries = append(summaries, summary)
		countPlayer := func(*replay.Game) {}
		if r.IsSet("player") {
			player := new(report.PlayerCount)
			players = append(players, player)
			sought := r.job.Selection.NewPlayers()
			countPlayer = func(g *replay.Game) { player.Add(&g.Game, sought.Plays(rules.White, g), sought.Plays(rules.Black, g)) }
		}
		return func(g *batch.Game) error {
			summary.Add(&g.Game)
			countPlayer(&g.Game)
			return nil
		}
	}
	build := func() (report.Report, error) {
		var total stats.Summary
		for _, summary := range summaries {
			total.Merge(summary)
		}
		rejections := map[string]int64{}
		for kind, count := range r.job.Totals.Errors {
			rejections[kind.String()] = count
		}
		made := &report.Stats{Counts: total.Counts(), Rejections: rejections}
		if r.IsSet("player") {
			made.Player = report.SumPlayers(players)
		}
		return made, nil
	}
	return r.writeReport(counting{reads: []string{"speed", "year"}, newCounter: newCounter, build: build})
}
