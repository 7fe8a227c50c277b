package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/export"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
)

func (p *program) exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "games or moves as JSON Lines, CSV, Parquet, SAN, UCI, FEN or EPD",
		UsageText: "pgntool export [flags] [FILE...]",
		Description: `Writes a table with a row for each game or move, or lines of bare notation.
Numbers are typed, and unknown values are null.

Examples:
pgntool export dump.pgn.zst --per move --sample 0.01 -o moves.parquet
pgntool export games.pgn --columns white,black,result,opening -o games.csv`,
		Flags: withReading([]cli.Flag{
			own.text("format", "`NAME`: jsonl, csv, parquet, san, uci, fen or epd (from the -o name)"),
			own.text("per", "a `ROW` for each game, or each move (game)"),
			own.list("columns", "choose a `LIST` of columns; see pgntool fields"),
		}, outputFlags()),
		Action: p.reading(runExport),
	}
}

func runExport(r *pass) error {
	name, err := format(r.Context, export.Formats, nil)
	if err != nil {
		return err
	} else if name == "parquet" && isTerminalOutput(r.Context) {
		return usagef("Parquet is binary: write it to a file with -o")
	}
	per, err := choice(r.Context, "per", "game", "move")
	if err != nil {
		return err
	}
	plan, err := export.NewPlan(name, per == "move", names(r.Context, "columns"))
	if err != nil {
		return usage(err)
	}
	out, err := r.openForGames()
	if err != nil {
		return err
	}
	table, err := plan.Open(out, int(r.Int64("level")))
	if err != nil {
		return err
	}
	r.job.Options.Replay.SkipVariations = !plan.NeedsVariations()
	err = r.job.Write(r.ctx, table, func() job.Appender { return plan.NewAppender(r.job.Row()) })
	if err != nil {
		return err
	}
	return table.Close()
}
