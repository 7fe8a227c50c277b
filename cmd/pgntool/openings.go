package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

func (p *program) openingsCommand() *cli.Command {
	return &cli.Command{
		Name:      "openings",
		Usage:     "count games and results by opening",
		UsageText: "pgntool openings [flags] [FILE...]",
		Description: `Names each game by the last known position in its first 40 plies, so that
transpositions count. The names are Lichess's, of March 2022; --book gives others.

Examples:
pgntool openings games/ --player Carlsen --split-by colour
pgntool openings games.pgn --split-by year --split-by speed --min-games 5
pgntool openings dump.pgn.zst --by eco -o openings.html`,
		Flags: withReading([]cli.Flag{
			own.text("by", "count by `KEY`: family, name or eco (family)"),
			own.list("split-by", "count apart by a `KEY`: a field such as speed, rating or year, or the colour of --player"),
		}, reportFlags("openings"), outputFlags()),
		Action: p.reading(runOpenings),
	}
}

func runOpenings(r *pass) error {
	by, err := choice(r.Context, "by", "family", "name", "eco")
	if err != nil {
		return err
	}
	groups, err := r.parseGrouping()
	if err != nil {
		return err
	}
	grain := report.Grains[by]
	var counts []*stats.Openings
	newCounter := func() func(*batch.Game) error {
		openings := stats.NewOpenings(r.book(), grain)
		counts = append(counts, openings)
		appendGroup := groups.newAppender(&r.job)
		var name []byte
		return func(g *batch.Game) error {
			name = appendGroup(name[:0])
			openings.Add(&g.Game, name)
			return nil
		}
	}
	build := func() (report.Report, error) {
		total := stats.NewOpenings(r.book(), grain)
		for _, openings := range counts {
			total.Merge(openings)
		}
		return &report.Openings{Book: r.book().Hash(), Rows: total.Rows()}, nil
	}
	options := map[string][]string{"by": {by}, "split-by": groups.names}
	return r.writeReport(counting{options: options, newCounter: newCounter, build: build})
}
