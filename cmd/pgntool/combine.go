package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/combine"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/replay/batch"
)

func (p *program) combineCommand() *cli.Command {
	return &cli.Command{
		Name:      "combine",
		Usage:     "join PGN files into one, with the best copy of each game",
		UsageText: "pgntool combine [flags] [FILE...]",
		Description: `Writes games as clean does, but only the best copy of each. It finds copies
that spell the names differently, stop early or have a few wrong moves. In doubt
it keeps both. --report explains each merge, and --duplicates saves the copies.

Examples:
pgntool combine games.pgn twic.zip --sort date,round -o all.pgn --duplicates copies.pgn
pgntool combine twic.zip --not-in games.pgn -o new.pgn
pgntool combine games.pgn --as-one --strip comments -o repertoire.pgn`,
		Flags: withReading([]cli.Flag{
			own.list("not-in", "leave out the games that `FILE` has"),
			own.text("names", "write the spellings of each player to `FILE`, for --rename"),
			own.toggle("as-one", "join all games into one game with variations"),
		}, cleanFlags(), outputFlags()),
		Action: p.reading(runCombine),
	}
}

func runCombine(r *pass) error {
	options, err := r.combineOptions()
	if err != nil {
		return err
	}
	out, err := r.openForGames()
	if err != nil {
		return err
	}
	if r.Bool("as-one") {
		return r.twice(options, func() error { return r.combineAsOne(options, out) })
	}
	o := combine.Options{Clean: options, Report: r.report}
	if r.IsSet("not-in") {
		o.Known = r.job.Over(r.known)
	}
	if r.IsSet("names") {
		o.Names, err = r.create(r.Context, "names")
		if err != nil {
			return err
		}
	}
	return r.twice(options, func() error { return r.combineCopies(o, out) })
}

func (r *pass) combineOptions() (*clean.Options, error) {
	if r.IsSet("shard") {
		return nil, usagef("--shard cannot be used with combine, since a game's copies may be in other shards")
	}
	for _, flag := range []string{"not-in", "names"} {
		if r.Bool("as-one") && r.IsSet(flag) {
			return nil, usagef("--%s cannot be used with --as-one, which looks for no copies", flag)
		}
	}
	if r.Bool("as-one") && (r.IsSet("stop-at") || r.IsSet("start-at")) {
		return nil, usagef("--as-one joins whole games: cut them first, as in pgntool clean --stop-at 'ply = 20' FILE | pgntool combine --as-one")
	}
	limit := r.job.Selection.Limit
	options, err := r.cleanOptions()
	if err != nil {
		return nil, err
	}
	if r.Bool("as-one") { // the limit counts the games that go in
		r.job.Selection.Limit = limit
		options.Limit = 0
	} else {
		r.limitOutput(options)
	}
	return options, nil
}

// twice runs a command that reads its inputs two times.
func (r *pass) twice(options *clean.Options, command func() error) error {
	inputs, release, err := batch.Rereadable(r.job.Inputs, options.TempDir)
	if err != nil {
		return fmt.Errorf("%w; --temp-dir DIR chooses another folder", err)
	}
	defer release()
	r.job.Inputs = inputs
	return command()
}

func (r *pass) combineCopies(o combine.Options, out io.Writer) error {
	lost, err := combine.Run(r.ctx, &r.job, o, out)
	if o.Known != nil && o.Known.Totals.Rejected > 0 {
		r.closing = append(r.closing, fmt.Sprintf("--not-in has %s, which could not be compared; pgntool validate lists them",
			console.Plural(o.Known.Totals.Rejected, "bad game")))
	}
	for _, flag := range []string{"dedupe", "dedupe-moves"} {
		if r.Bool(flag) {
			r.closing = append(r.closing, fmt.Sprintf("--%s keeps the first copy before any are compared; without it, combine keeps the best", flag))
		}
	}
	keeper := "--duplicates FILE keeps the dropped copies"
	if r.IsSet("duplicates") {
		keeper = "--duplicates has kept them in " + r.String("duplicates")
	}
	if lost.Comments > 0 {
		r.closing = append(r.closing, fmt.Sprintf("the survivors lack %s of %s; %s",
			console.Plural(lost.Comments, "comment"), console.Plural(lost.Copies, "dropped game"), keeper))
	}
	if lost.Varied > 0 {
		r.closing = append(r.closing, fmt.Sprintf("%s had other variations than the survivor; %s", console.Plural(lost.Varied, "dropped game"), keeper))
	}
	return err
}

func (r *pass) combineAsOne(options *clean.Options, out io.Writer) error {
	made, err := combine.AsOne(r.ctx, &r.job, options, out)
	r.closing = append(r.closing, "made "+console.Plural(made.Games, "game")+", one for each starting position")
	if made.Oversized > 0 {
		r.console.Warn("%s may be larger than the 16 MiB that pgntool reads; select fewer games, or strip their comments first", console.Plural(made.Oversized, "game"))
	}
	return err
}
