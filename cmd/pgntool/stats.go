package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

func (p *program) statsCommand() *cli.Command {
	return &cli.Command{
		Name:      "stats",
		Usage:     "summarise a collection",
		UsageText: "pgntool stats [flags] [FILE...]",
		Description: `Counts results, endings, ratings, speeds, lengths, years and special moves.

Examples:
pgntool stats dump.pgn.zst --min-elo 2200
pgntool stats games/ --player Carlsen -o report.html`,
		Flags:  withReading(reportFlags(), outputFlags()),
		Action: p.reading(runStats),
	}
}

func runStats(r *pass) error {
	var summaries []*stats.Summary
	newCounter := func() func(*batch.Game) error {
		summary := new(stats.Summary)
		summaries = append(summaries, summary)
		return func(g *batch.Game) error {
			summary.Add(&g.Game)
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
		return &report.Stats{Counts: total.Counts(), Rejections: rejections}, nil
	}
	return r.writeReport(counting{newCounter: newCounter, build: build})
}
