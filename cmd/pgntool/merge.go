package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/standings"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/tree"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
	"github.com/pgntool/pgntool/stats"
)

func (p *program) mergeCommand() *cli.Command {
	return &cli.Command{
		Usage:     fmt.Sprintf("add up JSON reports of %v", reportKinds),
		UsageText: "pgntool merge [flags] [REPORT...]",
		Description: `Adds up the JSON reports of shards or of different files, in any order. It
refuses reports that were made with different flags, and a part given twice.
Given one report, it writes that in another format. To join PGN, use combine.

Examples:
pgntool merge shards/*.json -o total.html
pgntool merge shards/*.json --format csv
pgntool merge shards/*.json --allow-truncated -o so-far.json`,
		Flags: slices.Concat([]cli.Flag{
			own.toggle("allow-truncated", "merge although shards are missing"),
			own.text("book", bookUsage),
			own.list("sort", sortRowsUsage),
		}, reportFlags(reportKinds), outputFlags()),
		Action: p.merge,
	}
}

func (p *program) merge(c *cli.Context) error {
	p.console.Quiet = c.Bool("quiet")
	book, err := readBook(c, &p.console)
	if err != nil {
		return err
	}
	look, err := p.reportOptions(c, reportKinds, book)
	if err != nil {
		return err
	}
	if err := checkLevel(c, "output"); err != nil {
		return err
	}
	paths, err := p.inputPaths(c)
	if err != nil {
		return err
	}
	if _, err := checkOutputs(c, append(slices.Clone(paths), c.String("book"))); err != nil {
		return err
	}
	total, err := addUp(c, paths, book)
	if err != nil {
		return err
	}
	kind := reportKinds.Named(total.Head().Kind)
	if err := refuseMisfit(c, total, look); err != nil {
		return err
	}
	for _, warning := range report.Warnings(total) {
		p.console.Warn("warning: %s", warning)
	}
	if tree.IsTooShallow(total, look.Format) {
		p.console.Warn("warning: the sum is one ply deep; %s", shardsNeedDepth)
	}
	out, err := p.create(c, "output")
	if err != nil {
		return err
	}
	if err := kind.Write(out, total, look); err != nil {
		if _, isMisfit := errors.AsType[report.MisfitError](err); isMisfit {
			return usage(err)
		}
		return err
	}
	if err := p.outputs.Commit(); err != nil {
		return err
	}
	p.console.Remark(fmt.Sprintf("merged %s of %s", console.Plural(int64(len(paths)), "file"), console.Plural(total.Head().Input.Kept, "game")))
	return nil
}

func addUp(c *cli.Context, paths []string, book func() *stats.Book) (report.Report, error) {
	sum := report.Merger{Book: book}
	seen := map[string]bool{}
	for _, path := range paths {
		if seen[path] { // a report of a pipe has nothing else to tell it by
			return nil, usagef("cannot merge %s: it is given twice", path)
		}
		seen[path] = true
		err := textfile.Read(path, func(text io.Reader) error { return addReports(&sum, text) })
		if other, ok := errors.AsType[report.OtherKindError](err); ok && other.Name == standings.Kind.Name {
			return nil, usagef("cannot merge %s: %s", path, standingsNeedAllGames)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot merge %w", err)
		}
	}
	total, err := sum.Total()
	if err != nil {
		return nil, fmt.Errorf("cannot write the sum: %w", err)
	}
	if missing := total.Head().Missing(); missing != "" && !c.Bool("allow-truncated") {
		return nil, fmt.Errorf("shards are missing: %s; --allow-truncated merges what there is", missing)
	}
	return total, nil
}

func addReports(sum *report.Merger, text io.Reader) error {
	buffered := bufio.NewReader(text)
	head, _ := buffered.Peek(64) // an error comes again
	head = bytes.TrimSpace(head)
	if len(head) > 0 && head[0] != '{' {
		return errors.New("not a report written with --format json; to join PGN files, use pgntool combine")
	}
	return reportKinds.ReadAll(buffered, func(r report.Summable) error { return usage(sum.Add(r)) })
}

// refuseMisfit checks the flags against the kind of the reports, which is known only once they are read.
func refuseMisfit(c *cli.Context, total report.Report, look report.Options) error {
	kind := reportKinds.Named(total.Head().Kind)
	writes := func(kind *report.Kind) bool { return slices.Contains(report.Kinds{kind}.Formats(), look.Format) }
	if !writes(kind) {
		return usagef("only a %s can be written as %s, and these are reports of %s", reportKinds[slices.IndexFunc(reportKinds, writes)].Name, look.Format, kind.Name)
	}
	if !kind.TakesMinGames && c.IsSet("min-games") {
		return usagef("--min-games is for openings, trees and counts, and these are reports of %s", kind.Name)
	}
	if arranger, ok := total.(report.Arranger); ok {
		return usage(arranger.CheckOptions(look))
	}
	if c.IsSet("sort") {
		return usagef("--sort is for counts, and these are reports of %s", kind.Name)
	}
	return nil
}
