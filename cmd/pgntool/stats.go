package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/summary"
)

func (p *program) statsCommand() *cli.Command {
	return &cli.Command{
		Usage:     "summarise a collection, or one player's results",
		UsageText: "pgntool stats [flags] [FILE...]",
		Description: `Counts results, endings, ratings, speeds, lengths, years and special moves.
With --player it adds that player's results, performance and opponents.

Examples:
pgntool stats dump.pgn.zst --min-elo 2200
pgntool stats games.pgn --format json
pgntool stats games/ --player Carlsen -o report.html`,
		Flags:  withReading(reportFlags(report.Kinds{summary.Kind}), outputFlags()),
		Action: p.reading(runStats),
	}
}

func runStats(r *pass) error {
	out, err := r.openReport(summary.Kind)
	if err != nil {
		return err
	}
	return r.writeReport(out, summary.NewCounter(&r.job, r.IsSet("player")), nil)
}
