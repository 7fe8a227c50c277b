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
		Usage:     "join PGN files into one, with the best copy of each game",
		UsageText: "pgntool combine [flags] [FILE...]",
		Description: `Writes games as clean does, but only the best copy of each, with the notes of
all. It finds copies that spell the names differently, stop early or have a few
wrong moves. In doubt it keeps both. --report explains each merge.

Examples:
pgntool combine games.pgn twic.zip --prefer last -o all.pgn --duplicates copies.pgn
pgntool combine twic.zip --not-in games.pgn -o new.pgn
pgntool combine games.pgn --as-one --strip comments -o repertoire.pgn`,
		Flags: withReading([]cli.Flag{
			own.text("prefer", "take the moves and tags of this `COPY`: best (default), first or last"),
			own.list("not-in", "leave out the games that `FILE` has"),
			own.text("names", "write the spellings of each player to `FILE`, for --rename"),
			own.toggle("as-one", "join all games into one game with variations"),
			gameFormatFlag(),
		}, cleanFlags(), outputFlags()),
		Action: p.reading(runCombine),
	}
}

var preferences = map[string]combine.Preference{"best": combine.Best, "first": combine.First, "last": combine.Last}

func runCombine(r *pass) error {
	r.findsCopies = true
	options, err := r.combineOptions()
	if err != nil {
		return err
	}
	prefer, err := choice(r.Context, "prefer", "best", "first", "last")
	if err != nil {
		return err
	}
	out, err := r.openCleaned(options)
	if err != nil {
		return err
	}
	inputs, release, err := batch.Rereadable(r.job.Inputs, r.job.Options.TempDir)
	if err != nil {
		return fmt.Errorf("%w; --temp-dir DIR chooses another folder", err)
	}
	defer release()
	r.job.Inputs = inputs
	if r.Bool("as-one") {
		return r.combineAsOne(options, out)
	}
	return r.combineCopies(options, preferences[prefer], out)
}

func (r *pass) combineOptions() (*clean.Options, error) {
	asOne := r.Bool("as-one")
	switch aboutCopies := given(r.Context, "not-in", "names", "prefer"); {
	case r.IsSet("shard"):
		return nil, usagef("--shard cannot be used with combine, since a game's copies may be in other shards")
	case asOne && len(aboutCopies) > 0:
		return nil, usagef("--%s cannot be used with --as-one, which looks for no copies", aboutCopies[0])
	case asOne && (r.IsSet("stop-at") || r.IsSet("start-at")):
		return nil, usagef("--as-one joins whole games: cut them first, as in pgntool clean --stop-at 'ply = 20' FILE | pgntool combine --as-one")
	}
	options, err := r.cleanOptions(r.String("output"))
	if err != nil {
		return nil, err
	}
	r.limitOutput(options)
	return options, nil
}

func (r *pass) combineCopies(options *clean.Options, prefer combine.Preference, out io.Writer) error {
	o := combine.Options{Clean: options, Prefer: prefer, Report: r.report, Names: r.names}
	if r.IsSet("not-in") {
		o.Known = r.job.Over(r.known)
	}
	summary, err := combine.Run(r.ctx, &r.job, o, out)
	if o.Known != nil && o.Known.Totals.Rejected > 0 {
		bad := console.Plural(o.Known.Totals.Rejected, "bad game")
		r.mention("--not-in has %s, which could not be compared; pgntool validate lists them", bad)
	}
	for _, flag := range []string{"dedupe", "dedupe-moves"} {
		if r.Bool(flag) {
			r.mention("--%s keeps the first copy before any are compared; without it, combine keeps the best", flag)
		}
	}
	if summary.OtherMoves > 0 {
		r.mention("the moves differed in %d of the dropped copies; --report FILE tells how", summary.OtherMoves)
	}
	r.warnOfOversized(summary.Oversized)
	return err
}

func (r *pass) combineAsOne(options *clean.Options, out io.Writer) error {
	made, err := combine.AsOne(r.ctx, &r.job, options, out)
	r.mention("made %s, one for each starting position", console.Plural(made.Games, "game"))
	r.warnOfOversized(made.Oversized)
	return err
}

func (r *pass) warnOfOversized(games int64) {
	if games > 0 {
		oversized := console.Plural(games, "game")
		r.console.Warn("%s may be larger than the 16 MiB that pgntool reads; select fewer games, or strip their comments first", oversized)
	}
}
