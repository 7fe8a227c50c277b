package main

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/settag"
	"github.com/pgntool/pgntool/pgn"
)

// cleanFlags is those of the commands that write games as clean does.
func cleanFlags() []cli.Flag {
	const g group = "Rewriting"
	return append([]cli.Flag{
		g.list("strip", "remove what `LIST` names: comments, clocks, evals, engine (its scores), nags, variations, tags (beyond the standard seven), or all of those; also header (the seven too), numbers, checks, result"),
		g.list("add", "add what `LIST` names: opening or plycount as tags, fen as a comment after each move, novelty as $146 on the move that leaves --reference"),
		g.list("keep-tag", "keep the tag `NAME`, the standard seven and the starting position, and remove the other tags"),
		g.list("drop-tag", "remove the tag `NAME`"),
		setTagFlag(g),
		g.toggle("sort-tags", "sort the tags that follow the standard seven"),
		g.number("width", "wrap lines at `N` characters (default: 79); with 0, a game's moves are one line", 79),
		g.toggle("mark", "put {MATCH} after the moves that made --where hold, or that reached --position, --moves or --material"),
		g.text("notation", "write moves in the notation `NAME`: san (Nf3, the default), lan (Ng1-f3) or uci (g1f3)"),
		g.text("to", "write the piece letters of `LANG` (default: en)"),
	}, slices.Concat(sortingFlags(), cutFlags())...)
}

// cleanOptions is told the name of the file that the games go to, or its ending.
func (r *pass) cleanOptions(name string) (_ *clean.Options, err error) {
	format, err := gameFormat(r.Context, name)
	if err != nil {
		return nil, err
	}
	o := &clean.Options{
		Packs:    format == packFormat,
		KeepTags: names(r.Context, "keep-tag"),
		DropTags: names(r.Context, "drop-tag"),
		SortTags: r.Bool("sort-tags"),
		Mark:     r.Bool("mark"),
	}
	if o.Mark && !r.job.Selection.HasMarks() {
		const need = "--mark needs --position, --moves, --material, or a --where with any, streak, sequence or eventually"
		if !r.IsSet("where") {
			return nil, usagef(need + ", whose plies it marks")
		}
		r.console.Warn("warning: " + need + ", so nothing is marked")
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
	o.Format.Notation = pgn.Notation(slices.Index(clean.Notations, notation))
	if err := o.Strip(names(r.Context, "strip")); err != nil {
		return nil, usage(err)
	}
	if err := o.Add(names(r.Context, "add"), &r.job.Fields); err != nil {
		return nil, usage(err)
	}
	if o.SetTags, err = r.tagsToSet(); err != nil {
		return nil, err
	}
	if err := o.Check(); err != nil {
		return nil, usage(err)
	}
	if err := r.parseCut(); err != nil {
		return nil, err
	}
	r.job.Options.Replay.SkipVariations = o.SkipsVariations()
	return o, r.parseSorting(o)
}

// language is the value of --to, or nil if it is not given.
func (r *pass) language() (*pgn.Language, error) {
	if !r.IsSet("to") {
		return nil, nil
	}
	language, err := pgn.ParseLanguage(r.String("to"))
	if err != nil {
		return nil, usagef("--to: %w", err)
	}
	if language.IsDescriptive() {
		return nil, usagef("--to: descriptive notation can be read, but not written; give a language such as en or es")
	}
	return language, nil
}

func setTagFlag(g group) cli.Flag {
	return g.list("set-tag", "set a tag as in `NAME=TEXT`, where {X} is a field or an expression: \"Event=Club {year}\"")
}

func (r *pass) tagsToSet() (settag.Tags, error) {
	tags, err := settag.Parse(r.StringSlice("set-tag"), &r.job.Fields)
	if err != nil {
		return nil, usagef("--set-tag: %w", err)
	}
	for _, tag := range tags {
		r.warnOf("set-tag", tag.Values...)
	}
	return tags, nil
}
