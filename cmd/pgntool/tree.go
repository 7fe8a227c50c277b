package main

import (
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/tree"
	"github.com/pgntool/pgntool/rules"
)

const shardsNeedDepth = "to merge trees into an explorer, a repertoire or a book, make each with --depth, as in pgntool tree --depth 8"

func (p *program) treeCommand() *cli.Command {
	return &cli.Command{
		Usage:     "explore the moves from a position; make a repertoire or a book",
		UsageText: "pgntool tree [--moves MOVES | --position FEN] [flags] [FILE...]",
		Description: `Counts the moves that were played from a position, in the games that reach it by
any move order. That is the initial position, unless --moves or --position names
another. As HTML the tree is an explorer with a board, as PGN a repertoire, and
in the Polyglot format an opening book for engines.

Examples:
pgntool tree games.pgn --moves "1. d4 Nf6"
pgntool tree games.pgn --black Karpov -o explorer.html
pgntool tree dump.pgn.zst --min-elo 2200 --depth 12 --min-games 3 -o book.bin`,
		Flags: withReading([]cli.Flag{
			own.number("depth", "follow the games for `N` plies (default: 1, but 20 for html, pgn and polyglot, or 8 if they read a pipe or over 100 MiB)", 1),
			own.number("max-rows", "fail above `N` rows (default: 20000000)", 20_000_000),
		}, reportFlags(report.Kinds{tree.Kind}), outputFlags()),
		Action: p.reading(runTree),
	}
}

func runTree(r *pass) error {
	root, err := r.treeRoot()
	if err != nil {
		return err
	}
	if r.Int64("depth") < 1 {
		return usagef("--depth %d: give 1 or more", r.Int64("depth"))
	}
	out, err := r.openReport(tree.Kind)
	if err != nil {
		return err
	}
	if err := root.CheckFormat(out.look.Format); err != nil {
		return usage(err)
	}
	depth := r.treeDepth(out.look.Format)
	plan := tree.Plan{Root: root, Depth: depth, MostRows: int(r.Int64("max-rows")), Format: out.look.Format, Selection: r.job.Selection}
	plan.StaysSmall = plan.Format == "json" && !r.IsSet("depth")
	if plan.StaysSmall && r.IsSet("shard") {
		out.look.Remark("this shard is one ply deep; " + shardsNeedDepth)
	}
	// The root stands in the report itself, however it was given.
	return r.writeReport(out, tree.NewCounter(plan), map[string][]string{"depth": {strconv.Itoa(depth)}, "position": nil, "moves": nil})
}

func (r *pass) treeRoot() (root tree.Root, err error) {
	fens, lines := r.job.Selection.Options["position"], r.job.Selection.Options["moves"]
	variant, isSole := r.soleVariant()
	root.Start = variant.Start()
	switch {
	case !isSole:
		err = usagef("a tree follows one set of rules: give --variant one name, or standard,chess960")
	case len(fens)+len(lines) > 1:
		err = usagef("a tree has one root: give --position or --moves, once")
	case len(fens) == 1:
		root.Start, err = rootPosition(fens[0], variant)
	case len(lines) == 1:
		root.Line, err = r.rootLine(lines[0], variant)
	}
	root.Position = root.Start
	root.Position.PlayAll(root.Line)
	return root, err
}

// rootPosition refuses a FEN that leaves the pockets or checks open, since it stands for many positions.
func rootPosition(fen string, variant rules.Variant) (rules.Position, error) {
	p, err := query.ParsePosition(fen, variant)
	switch shown := p.Key().Variant(); {
	case err != nil:
		return p, err
	case shown != variant:
		return p, usagef("--position is one of %s: give --variant %v", shown.Title(), shown)
	case variant != rules.Standard && rules.VariantShownBy([]byte(fen)) != rules.VariantShownBy([]byte(p.FEN())):
		return p, usagef("a tree has one root, so --position needs the pockets or checks of %s, as in %q", variant.Title(), p.FEN())
	}
	return p, nil
}

func (r *pass) rootLine(moves string, variant rules.Variant) ([]rules.Move, error) {
	lines, err := query.ParseLines(moves, variant, r.job.Options.Replay.Language)
	if err != nil {
		return nil, err
	}
	if len(lines) > 1 {
		return nil, usagef("a tree has one root, so its --moves can have no variations: select the games first, as in pgntool clean --moves MOVES FILE | pgntool tree")
	}
	return lines[0], nil
}

// treeDepth is --depth, or else what makes the format useful. A deep tree of a large input would not fit in memory.
func (r *pass) treeDepth(format string) int {
	const deep, shallow, mostBytesForDeep = 20, 8, 100 << 20
	if r.IsSet("depth") || !tree.NeedsDepth(format) {
		return int(r.Int64("depth"))
	}
	var size int64
	for _, in := range r.job.Inputs {
		if !in.IsFile() {
			return shallow
		}
		size += in.Info.Size()
	}
	if size > mostBytesForDeep {
		return shallow
	}
	return deep
}
