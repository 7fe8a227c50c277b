package main

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
)

func (p *program) cleanCommand() *cli.Command {
	return &cli.Command{
		Name:      "clean",
		Usage:     "write the legal games as normalised PGN",
		UsageText: "pgntool clean [flags] [FILE...]",
		Description: `Writes the legal games in the PGN standard's export format, with English letters.

Examples:
pgntool clean twic.zip -o clean.pgn --rejects bad.pgn
pgntool clean dump.pgn.zst --speed rapid --strip clocks --dedupe -o rapid.pgn.zst
pgntool clean games/ --where "any(promotion = 'N')" --sort date -o knights.pgn`,
		Flags:  withReading(cleanFlags(), outputFlags()),
		Action: p.reading(runClean),
	}
}

func runClean(r *pass) error {
	options, err := r.cleanOptions()
	if err != nil {
		return err
	}
	out, err := r.openForGames()
	if err != nil {
		return err
	}
	plan := clean.Plan{Options: options}
	return plan.Run(r.ctx, &r.job, clean.To(out))
}

func cleanFlags() []cli.Flag {
	const g group = "Rewriting"
	return append([]cli.Flag{
		g.list("strip", "remove a `LIST` of comments, clocks, evals, engine, nags, variations, tags (all is these), header, numbers, checks, result"),
		g.list("add", "add a `LIST` of opening, plycount, fen"),
		g.list("keep-tag", "keep tag `NAME`, and no others but the needed ones"),
		g.list("drop-tag", "remove tag `NAME`"),
		g.toggle("sort-tags", "sort the tags after the first seven"),
		g.number("width", "wrap at `N` characters (79); 0 is one line a game", 79),
		g.toggle("mark", "put {MATCH} after the plies that made --where hold"),
		g.toggle("lines", "write each line of play as a game of its own"),
		g.text("notation", "write moves as `NAME`: san, lan or uci (san)"),
		g.text("to", "write the piece letters of `LANG` (en)"),
	}, slices.Concat(arrangingFlags(), cutFlags())...)
}

func (r *pass) cleanOptions() (_ *clean.Options, err error) {
	o := &clean.Options{
		KeepTags: names(r.Context, "keep-tag"),
		DropTags: names(r.Context, "drop-tag"),
		SortTags: r.Bool("sort-tags"),
		Lines:    r.Bool("lines"),
		Mark:     r.Bool("mark"),
	}
	if o.Mark && !r.job.Selection.HasMarks() {
		return nil, usagef("--mark needs a --where with any, streak, sequence or eventually, whose plies it marks")
	}
	o.Format.Width = cmp.Or(int(r.Int64("width")), -1)
	o.Format.Language, err = r.language()
	if err != nil {
		return nil, err
	}
	notation, err := choice(r.Context, "notation", clean.Notations...)
	if err != nil {
		return nil, err
	}
	o.Notation = clean.Notation(slices.Index(clean.Notations, notation))
	for _, err := range []error{o.Strip(names(r.Context, "strip")), o.Add(names(r.Context, "add"), r.book), o.Check()} {
		if err != nil {
			return nil, usage(err)
		}
	}
	if err := r.parseCut(); err != nil {
		return nil, err
	}
	r.job.Options.Replay.SkipVariations = o.SkipsVariations()
	return o, r.parseArranging(o)
}
