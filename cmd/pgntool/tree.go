package main

import (
	"fmt"
	"strconv"
	"sync"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

func (p *program) treeCommand() *cli.Command {
	return &cli.Command{
		Name:      "tree",
		Usage:     "the moves played from a position, and how they scored",
		UsageText: "pgntool tree [--moves MOVES | --position FEN] [flags] [FILE...]",
		Description: `Follows the games that reach a position, by any move order. The default is the
initial position. The HTML form is an explorer with a board.

Examples:
pgntool tree games.pgn --moves "1. d4 Nf6"
pgntool tree dump.pgn.zst --min-elo 2200 --depth 12 -o explorer.html`,
		Flags: withReading([]cli.Flag{
			own.number("depth", "follow `N` plies (1)", 1),
			own.number("max-rows", "stop if the tree passes `N` rows (20000000)", 20_000_000),
		}, reportFlags(), outputFlags()),
		Action: p.reading(runTree),
	}
}

func treeRoot(r *pass) (rules.Position, error) {
	fens, lines := r.StringSlice("position"), r.StringSlice("moves")
	switch {
	case len(fens)+len(lines) > 1:
		return rules.Position{}, usagef("a tree has one root: give --position or --moves, once")
	case len(fens) == 1:
		return filter.ParsePosition(fens[0])
	case len(lines) == 1:
		return filter.ParseMoves(lines[0], r.job.Options.Replay.Language)
	}
	return rules.Start(), nil
}

func runTree(r *pass) error {
	root, err := treeRoot(r)
	depth, mostRows := int(r.Int64("depth")), int(r.Int64("max-rows"))
	if err != nil {
		return err
	} else if depth < 1 {
		return usagef("--depth %d: give 1 or more", depth)
	}
	// Workers empty their trees into one, so that memory and --max-rows do not depend on their number.
	const workerRows = 50_000
	var (
		mutex sync.Mutex
		total = stats.NewTree(root, depth)
		trees []*stats.Tree
	)
	empty := func(tree *stats.Tree) error {
		mutex.Lock()
		defer mutex.Unlock()
		total.Merge(tree)
		if *tree = *stats.NewTree(root, depth); total.Len() > mostRows {
			return fmt.Errorf("the tree has more than %d rows: lower --depth, start later with --moves, select fewer games, or raise --max-rows", mostRows)
		}
		return nil
	}
	newCounter := func() func(*batch.Game) error {
		tree := stats.NewTree(root, depth)
		trees = append(trees, tree)
		return func(g *batch.Game) error {
			tree.Add(&g.Game)
			if tree.Len() > min(workerRows, mostRows) {
				return empty(tree)
			}
			return nil
		}
	}
	build := func() (report.Report, error) {
		for _, tree := range trees {
			if err := empty(tree); err != nil {
				return nil, err
			}
		}
		return &report.Tree{Root: root.FEN(), Games: total.Games(), Rows: total.Rows()}, nil
	}
	// The root stands in the report itself, however it was given.
	options := map[string][]string{"depth": {strconv.Itoa(depth)}, "position": nil, "moves": nil}
	return r.writeReport(counting{options: options, newCounter: newCounter, build: build})
}
