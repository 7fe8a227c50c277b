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
		Description: `Counts the games and results of each opening. A game's opening is the last named
position in its first 20 moves, so transpositions count. The names are those of
Lichess in March 2022, unless --book gives others.

Examples:
pgntool openings games/ --player Carlsen --split-by colour
pgntool openings games.pgn --split-by year --split-by speed --min-games 5
pgntool openings dump.pgn.zst --by eco -o openings.html`,
		Flags: withReading([]cli.Flag{
			own.text("by", "count by `KEY`: family (the default), name (with the variation) or eco"),
			own.list("split-by", "give each value of `KEY` its own rows: a field such as speed, rating or year, or colour with --player"),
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
