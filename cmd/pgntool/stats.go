package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/pipeline"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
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
		Action: p.reading(configureStats),
	}
}

func configureStats(r *pass) error {
	var summaries []*stats.Summary
	r.eachWorker(func() func([]byte, *replay.Game) []byte {
		summary := new(stats.Summary)
		summaries = append(summaries, summary)
		return func(dst []byte, g *replay.Game) []byte {
			summary.Add(g)
			return dst
		}
	})
	return r.reportWith(nil, func(totals *pipeline.Totals) (report.Report, error) {
		var total stats.Summary
		for _, summary := range summaries {
			total.Merge(summary)
		}
		rejections := map[string]int64{}
		for kind, count := range totals.Errors {
			if count > 0 {
				rejections[pgn.Kind(kind).String()] = count
			}
		}
		return &report.Stats{Counts: total.Counts(), Rejections: rejections}, nil
	})
}
