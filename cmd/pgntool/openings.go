package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/label"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

func (p *program) openingsCommand() *cli.Command {
	return &cli.Command{
		Name:      "openings",
		Usage:     "games and results by opening",
		UsageText: "pgntool openings [flags] [FILE...]",
		Description: `Names each game by the last known position in its first 40 plies, so that
transpositions count. The names are Lichess's.

Examples:
pgntool openings games/ --player Carlsen --split-by colour
pgntool openings dump.pgn.zst --by eco -o openings.html`,
		Flags: withReading([]cli.Flag{
			own.text("by", "count by `KEY`: family, name or eco (family)"),
			own.text("split-by", "`GROUP`: speed, rating, year, month, or colour of --player"),
		}, reportFlags(), outputFlags()),
		Action: p.reading(runOpenings),
	}
}

func runOpenings(r *pass) error {
	by, err := choice(r.Context, "by", "family", "name", "eco")
	if err != nil {
		return err
	}
	group, err := choice(r.Context, "split-by", "", "speed", "rating", "year", "month", "colour", "color")
	if group = strings.Replace(group, "color", "colour", 1); err != nil {
		return err
	} else if group == "colour" && !r.IsSet("player") {
		return usagef("--split-by colour needs --player NAME, whose colour it is")
	}
	grain := map[string]stats.Grain{"family": stats.ByFamily, "name": stats.ByName, "eco": stats.ByECO}[by]
	var counts []*stats.Openings
	newCounter := func() func(*batch.Game) error {
		openings := stats.NewOpenings(r.book(), grain)
		counts = append(counts, openings)
		appendLabel := map[string]label.Func{
			"speed": label.Speed, "rating": label.Rating, "year": label.Year, "month": label.Month,
			"colour": label.Colour(r.job.Selection.NewMatcher()),
		}[group]
		var name []byte
		return func(g *batch.Game) error {
			if appendLabel != nil {
				name = appendLabel(name[:0], &g.Game)
			}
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
	options := map[string][]string{"by": {by}, "split-by": strings.Fields(group)}
	return r.writeReport(counting{options: options, newCounter: newCounter, build: build})
}
