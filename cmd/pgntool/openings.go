package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/openings"
)

func (p *program) openingsCommand() *cli.Command {
	return &cli.Command{
		Usage:     "count games and results by opening",
		UsageText: "pgntool openings [flags] [FILE...]",
		Description: `Counts the games and results of each opening. A game's opening is the last named
position in its first 20 moves, so transpositions count. The names are those of
Lichess in March 2022, unless --book gives others.

Examples:
pgntool openings games/ --player Carlsen --split-by colour
pgntool openings games.pgn --split-by year --split-by speed --min-games 5
pgntool openings dump.pgn.zst --by eco -o openings.html`,
		Flags: withReading([]cli.Flag{
			own.text("by", "count by `KEY`: family (the default), name (with the variation) or eco"),
			own.list("split-by", "give each value of `KEY` its own rows: an expression, a field such as speed or year, or colour with --player"),
		}, reportFlags(report.Kinds{openings.Kind}), outputFlags()),
		Action: p.reading(runOpenings),
	}
}

func runOpenings(r *pass) error {
	by, err := choice(r.Context, "by", "family", "name", "eco")
	if err != nil {
		return err
	}
	groups, err := r.parseSplitBy()
	if err != nil {
		return err
	}
	out, err := r.openReport(openings.Kind)
	if err != nil {
		return err
	}
	counter := openings.NewCounter(&r.job, openings.Grains[by], groups)
	return r.writeReport(out, counter, map[string][]string{"by": {by}, "split-by": groups.Names})
}
