package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/count"
)

const sortRowsUsage = "sort a count by a `LIST` of its columns or expressions, such as -wins/games (default: the commonest first)"

func (p *program) countCommand() *cli.Command {
	return &cli.Command{
		Usage:     "count games, players or moves by any keys, with sums and means",
		UsageText: "pgntool count [--by KEYS] [flags] [FILE...]",
		Description: `Writes a row for each combination of the keys' values, with the number of games
and their results. A key is a field or an expression; pgntool fields lists them.

Examples:
pgntool count games.pgn --by "floor(mean_elo / 100) * 100 as elo, speed"
pgntool count games.pgn --by player --columns "mean(eval_loss_cp) as loss"
pgntool count games.pgn --by epd --rows "ply = 16" --min-games 5 -o book.epd`,
		Flags: withReading([]cli.Flag{
			own.list("by", "give each combination of the `KEYS` a row: fields, or expressions with an optional \"as NAME\""),
			own.text("per", "`ROW`: game, player or move, which is what is counted (default: by the fields and --rows)"),
			own.list("columns", "in place of the results, write a `LIST` of sum(X), mean(X), min(X) and max(X)"),
			own.list("rows", "count only the moves or players for which `CONDITION` holds"),
			own.list("sort", sortRowsUsage),
			own.number("max-rows", "fail above `N` rows (default: 20000000)", 20_000_000),
			own.text("temp-dir", tempDirUsage),
		}, reportFlags(report.Kinds{count.Kind}), outputFlags()),
		Action: p.reading(runCount),
	}
}

func runCount(r *pass) error {
	plan, err := r.countPlan()
	if err != nil {
		return err
	}
	out := reportOutput{kind: count.Kind}
	if out.look, err = r.reportOptions(r.Context, report.Kinds{count.Kind}, r.job.Fields.Book); err != nil {
		return err
	}
	if err := plan.CheckOptions(out.look); err != nil {
		return usage(err)
	}
	r.job.Options.TempDir = out.look.TempDir
	if err := requireFolder(out.look.TempDir); err != nil {
		return err
	}
	if out.Writer, err = r.open(); err != nil {
		return err
	}
	options := plan.Options()
	if r.IsSet("book") && r.isShapedBy(func(f *field.Field) bool { return f.NeedsBook }) {
		options["book"] = []string{r.job.Fields.Book().Hash()}
	}
	return r.writeReport(out, plan.NewCounter(&r.job, int(min(r.Int64("max-rows"), grouping.MostRows))), options)
}

func (r *pass) countPlan() (*count.Plan, error) {
	per, err := r.per()
	if err != nil {
		return nil, err
	}
	request := count.Request{By: r.StringSlice("by"), Columns: r.StringSlice("columns"), Per: per, Settings: &r.job.Fields}
	if !r.IsSet("per") {
		request.Per = r.impliedPer(request.Fits)
	}
	plan, err := count.NewPlan(request)
	if err != nil {
		return nil, usage(err)
	}
	r.warnOf("by", plan.Keys...)
	r.warnOf("columns", plan.Values...)
	r.shapeBy(slices.Concat(plan.Keys, plan.Values)...)
	switch {
	case plan.Per == field.PerMove:
		plan.Moves, err = r.condition("rows", "nothing was counted")
	case plan.Per == field.PerPlayer:
		plan.Players, err = r.chosenPlayers()
	case r.IsSet("rows"):
		err = usagef("--rows chooses among moves or players; --where chooses among games")
	}
	return plan, err
}
