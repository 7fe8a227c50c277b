package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/export"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
)

func (p *program) exportCommand() *cli.Command {
	return &cli.Command{
		Usage:     "write games or moves as CSV, JSON Lines, Parquet, FEN and more",
		UsageText: "pgntool export [flags] [FILE...]",
		Description: `Writes a table with a row for each game or move, in which unknown values are
null. The formats san and uci write just the moves, a game on each line, and fen
and epd write the position after each move, or with --per game the last one.

Examples:
pgntool export dump.pgn.zst --per move --sample 0.01 -o moves.parquet
pgntool export games.pgn --columns white,black,result,opening -o games.csv
pgntool export games.pgn --rows 'ply = 16' --unique -o suite.epd`,
		Flags: withReading([]cli.Flag{
			own.text("format", "`NAME`: jsonl, csv, tsv, parquet, san, uci, fen or epd (default: by -o's ending, else jsonl)"),
			own.text("per", "`ROW`: game, player or move, which is what a row stands for (default: game, but move for fen and epd)"),
			own.list("columns", "write the columns in `LIST`: fields (see pgntool fields) or expressions such as \"white_elo - black_elo as gap\""),
			own.text("template", "write a line of `TEXT` for each row, in which {X} is a field or an expression, as in \"{white} - {black}\"; its fields and --rows choose --per"),
			parts.list("rows", "write only the moves or players for which `CONDITION` holds, such as \"capture and ply > 20\""),
			parts.toggle("unique", "write only the first row of each position"),
		}, cutFlags(), outputFlags()),
		Action: p.reading(runExport),
	}
}

func runExport(r *pass) error {
	plan, err := r.exportPlan()
	if err != nil {
		return err
	}
	out, err := r.openForGames()
	if err != nil {
		return err
	}
	return plan.Run(r.ctx, &r.job, out)
}

func (r *pass) exportPlan() (*export.Plan, error) {
	name, err := r.exportFormat()
	if err != nil {
		return nil, err
	}
	per, err := r.per()
	if err != nil {
		return nil, err
	}
	if r.IsSet("template") && !r.IsSet("per") {
		per = r.perOfTemplate()
	}
	if r.Bool("unique") && r.IsSet("shard") {
		return nil, usagef("--shard cannot be used with --unique, since a position may be in other shards too")
	}
	if err := r.parseCut(); err != nil {
		return nil, err
	}
	request := export.Request{
		Format:   name,
		Template: r.String("template"),
		Ending:   output.Ending(r.String("output")),
		Per:      per,
		HasPer:   r.IsSet("per"),
		Columns:  r.StringSlice("columns"),
		Settings: &r.job.Fields,
		Unique:   r.Bool("unique"),
		Level:    int(r.Int64("level")),
	}
	if per == field.PerPlayer {
		request.Players, err = r.chosenPlayers()
	} else {
		request.Rows, err = r.condition("rows", "there are no rows")
	}
	if err != nil {
		return nil, err
	}
	plan, err := export.NewPlan(request)
	if err != nil {
		return nil, usage(err)
	}
	if r.IsSet("template") {
		r.warnOf("template", plan.Expressions...)
	} else {
		r.warnOf("columns", plan.Expressions...)
	}
	return plan, nil
}

// exportFormat is "" for a template.
func (r *pass) exportFormat() (string, error) {
	if r.IsSet("template") {
		return "", r.checkTemplateOutput()
	}
	name, err := r.format(r.Context, export.Formats, nil)
	if name == "parquet" && isTerminalOutput(r.Context) {
		return "", usagef("Parquet is binary: write it to a file with -o")
	}
	return name, err
}
