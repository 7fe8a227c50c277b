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
		Usage:     "select, repair and sort games, and write them as standard PGN",
		UsageText: "pgntool clean [flags] [FILE...]",
		Description: `Writes the legal games in the PGN standard's export format, with English piece
letters. Use it also to search for games, to sort them and to drop duplicates.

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
		g.list("strip", "remove what `LIST` names: comments, clocks, evals, engine (its scores), nags, variations, tags (beyond the standard seven), or all of those; also header (the seven too), numbers, checks, result"),
		g.list("add", "add what `LIST` names: opening or plycount as tags, fen as a comment after each move"),
		g.list("keep-tag", "keep the tag `NAME`, the standard seven and the starting position, and remove the other tags"),
		g.list("drop-tag", "remove the tag `NAME`"),
		g.toggle("sort-tags", "sort the tags that follow the standard seven"),
		g.number("width", "wrap lines at `N` characters (default: 79); with 0, a game's moves are one line", 79),
		g.toggle("mark", "put {MATCH} after the moves that made --where hold"),
		g.toggle("lines", "write the main line and each variation as a game of its own"),
		g.text("notation", "write moves in the notation `NAME`: san (Nf3, the default), lan (Ng1-f3) or uci (g1f3)"),
		g.text("to", "write the piece letters of `LANG` (default: en)"),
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
