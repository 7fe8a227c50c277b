package main

import (
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

// reportFlags is how a kind of report is shown. Those of a tree are all that there are.
func reportFlags(kind string) []cli.Flag {
	const g group = "Reports"
	flags := []cli.Flag{
		g.text("format", "`NAME`: "+strings.Join(render.FormatsOf(kind), ", ")+" (default: by the name after -o, else table)"),
		g.number("top", "show `N` rows of a table (default: 20); 0 shows all", 20),
	}
	if kind == "stats" {
		return flags
	}
	return append(flags, g.number("min-games", "show only rows with `N` games or more; JSON always has all rows", 0))
}

func (p *program) renderOptions(c *cli.Context, kind string, book func() *stats.Book) (render.Options, error) {
	name, err := format(c, render.FormatsOf(kind), map[string]string{"htm": "html", "bin": "polyglot"})
	switch {
	case err != nil:
		return render.Options{}, err
	case name == "polyglot" && isTerminalOutput(c):
		return render.Options{}, usagef("a Polyglot book is binary: write it to a file with -o")
	case name == "json" && c.IsSet("min-games"):
		p.console.Remark("JSON keeps every row, so that merging stays exact; merge takes --min-games too")
	}
	return render.Options{Format: name, Top: int(c.Int64("top")), MinGames: c.Int64("min-games"), Book: book, Remark: p.console.Remark}, nil
}

// refuseMisfit is for merge, which learns the kind of its reports only as it reads them.
func refuseMisfit(c *cli.Context, kind, format string) error {
	if !slices.Contains(render.FormatsOf(kind), format) {
		return usagef("only a tree can be written as %s, and these are reports of %s", format, kind)
	}
	if kind == "stats" && c.IsSet("min-games") {
		return usagef("--min-games is for openings and trees, and these are reports of stats")
	}
	return nil
}

// counting is what a report does with the games.
type counting struct {
	// options is the command's own flags that shape the report.
	options map[string][]string
	// reads names the fields, besides the ratings, whose tags the report reads.
	reads []string
	// newCounter is called once for each worker.
	newCounter func() func(*batch.Game) error
	// build adds up what the workers counted.
	build func() (report.Report, error)
}

// reportOutput is where a report goes, and how it is shown.
type reportOutput struct {
	io.Writer
	look render.Options
}

// openReport checks the flags and paths, and finds the inputs.
func (r *pass) openReport() (out reportOutput, err error) {
	out.look, err = r.renderOptions(r.Context, r.Command.Name, r.book)
	if err != nil {
		return out, err
	}
	out.Writer, err = r.open()
	return out, err
}

// writeReport counts the games, and writes the report.
func (r *pass) writeReport(c counting) error {
	out, err := r.openReport()
	if err != nil {
		return err
	}
	return r.countInto(out, c)
}

func (r *pass) countInto(out reportOutput, c counting) error {
	r.job.Options.Replay.SkipVariations = true
	for _, name := range append(c.reads, "mean_elo") {
		r.job.Reads = append(r.job.Reads, field.OfGame(name))
	}
	if err := r.job.Count(r.ctx, c.newCounter); err != nil {
		return err
	}
	source, err := report.NewSource(r.job.Inputs, &r.job.Options)
	if err != nil {
		return err
	}
	made, err := c.build()
	if err != nil {
		return err
	}
	totals := &r.job.Totals
	partial := totals.Truncated || totals.Unread > 0
	*made.Head() = report.Header{
		Schema: report.Schema, Kind: r.Command.Name, Complete: !partial, Truncated: partial,
		Input: totals.Counts, Options: r.shapingOptions(c.options), Sources: []report.Source{source},
	}
	return render.Write(out, made, out.look)
}

// shapingOptions adds the shared flags that change a report's counts. An option that is nil is left out.
func (r *pass) shapingOptions(own map[string][]string) map[string][]string {
	selection := r.job.Selection
	options := map[string][]string{}
	maps.Copy(options, selection.Options)
	for _, flag := range []string{"strict", "mend", "salvage", "fix-results", "dedupe", "dedupe-moves"} {
		if r.Bool(flag) {
			options[flag] = []string{"true"}
		}
	}
	if selection.NeedsSeed() || slices.Contains(own["split-by"], "sample") {
		options["seed"] = []string{strconv.FormatInt(r.Int64("seed"), 10)}
	}
	if r.job.Renaming != nil {
		options["rename"] = []string{r.job.Renaming.Hash()}
	}
	if r.IsSet("limit") {
		options["limit"] = []string{strconv.FormatInt(r.Int64("limit"), 10)}
	}
	if r.IsSet("book") && selection.NeedsBook() {
		options["book"] = []string{r.book().Hash()} // it decides what these filters keep
	}
	maps.Copy(options, own)
	maps.DeleteFunc(options, func(_ string, values []string) bool { return len(values) == 0 })
	return options
}
