package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
)

func (p *program) mergeCommand() *cli.Command {
	return &cli.Command{
		Name:      "merge",
		Usage:     "add up JSON reports of stats, openings or tree",
		UsageText: "pgntool merge [flags] [REPORT...]",
		Description: `Adds up reports of shards or of different files, exactly, in any order and in
stages. Refuses reports made with different flags, and a part given twice.

Examples:
pgntool merge shards/*.json -o total.html`,
		Flags:  slices.Concat([]cli.Flag{own.toggle("allow-truncated", "merge although shards are missing")}, reportFlags(), outputFlags()),
		Action: p.merge,
	}
}

func (p *program) merge(c *cli.Context) error {
	p.console.Quiet = c.Bool("quiet")
	look, err := renderOptions(c)
	if err != nil {
		return err
	}
	paths, err := p.inputPaths(c)
	if err != nil {
		return err
	}
	if _, err := checkOutputs(c, paths); err != nil {
		return err
	}
	var sum report.Sum
	for i, path := range paths {
		if slices.Contains(paths[:i], path) { // a report of a pipe has nothing else to tell it by
			return usagef("cannot merge %s: it is given twice", path)
		}
		err := textfile.Read(c.Context, path, func(text io.Reader) error {
			return report.ReadAll(text, func(r report.Report) error { return usage(sum.Add(r)) })
		})
		if err != nil {
			return fmt.Errorf("cannot merge %w", err)
		}
	}
	total := sum.Total()
	if missing := total.Head().Missing(); missing != "" && !c.Bool("allow-truncated") {
		return fmt.Errorf("shards are missing: %s; --allow-truncated merges what there is", missing)
	}
	if report.MixesBooks(total) {
		p.console.Warn("warning: the reports name their openings by different books")
	}
	out, err := p.create(c, "output")
	if err == nil {
		err = render.Write(out, total, look)
	}
	if err == nil {
		err = p.outputs.Commit()
	}
	if err == nil {
		p.console.Remark(fmt.Sprintf("merged %s of %s", console.Plural(int64(len(paths)), "file"), console.Plural(total.Head().Input.Kept, "game")))
	}
	return err
}
