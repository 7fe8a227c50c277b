package main

import (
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
pgntool clean dump.pgn.zst --speed rapid --strip clocks --dedupe -o rapid.pgn.zst`,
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
	return r.job.Write(r.ctx, out, options.NewAppender)
}

func cleanFlags() []cli.Flag {
	const g group = "Rewriting"
	return []cli.Flag{
		g.list("strip", "remove a `LIST` of comments, clocks, evals, nags, variations, tags, numbers; all is the first six"),
		g.list("add", "add a `LIST` of opening, plycount, fen"),
		g.list("keep-tag", "keep tag `NAME`, and no others but the needed ones"),
		g.list("drop-tag", "remove tag `NAME`"),
		g.toggle("sort-tags", "sort the tags after the first seven"),
		g.number("width", "wrap at `N` characters (79); 0 is one line a game", 79),
		g.text("to", "write the piece letters of `LANG` (en)"),
	}
}

func (r *pass) cleanOptions() (_ *clean.Options, err error) {
	o := &clean.Options{KeepTags: names(r.Context, "keep-tag"), DropTags: names(r.Context, "drop-tag"), SortTags: r.Bool("sort-tags")}
	if o.Format.Width = int(r.Int64("width")); o.Format.Width == 0 {
		o.Format.Width = -1
	}
	if o.Format.Language, err = r.language(); err != nil {
		return nil, err
	}
	for _, err := range []error{o.Strip(names(r.Context, "strip")), o.Add(names(r.Context, "add"), r.book), o.Check()} {
		if err != nil {
			return nil, usage(err)
		}
	}
	r.job.Options.Replay.SkipVariations = o.StripVariations
	return o, nil
}
