package main

import (
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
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
	name, err := p.format(c, render.FormatsOf(kind), map[string]string{"htm": "html", "bin": "polyglot"})
	switch {
	case err != nil:
		return render.Options{}, err
	case name == "polyglot" && isTerminalOutput(c):
		return render.Options{}, usagef("a Polyglot book is binary: write it to a file with -o")
	case name == "json" && c.IsSet("min-games"):
		p.console.Remark("JSON keeps every row, so that merging stays exact; merge takes --min-games too")
	}
	return render.Options{
		Format:   name,
		Top:      int(c.Int64("top")),
		MinGames: c.Int64("min-games"),
		Book:     book,
		Remark:   p.console.Remark,
	}, nil
}

// reportOutput is where a report goes, and how it is shown.
type reportOutput struct {
	io.Writer
	look render.Options
}

// openReport checks the flags and paths, and finds the inputs.
func (r *pass) openReport() (out reportOutput, err error) {
	out.look, err = r.renderOptions(r.Context, r.Command.Name, r.job.Fields.Book)
	if err != nil {
		return out, err
	}
	out.Writer, err = r.open()
	return out, err
}

// writeReport records the options in a report, with the command's own, and writes it.
func (r *pass) writeReport(out reportOutput, made report.Report, own map[string][]string) error {
	made.Head().Options = r.shapingOptions(own)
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
		options["book"] = []string{r.job.Fields.Book().Hash()} // it decides what these filters keep
	}
	maps.Copy(options, own)
	maps.DeleteFunc(options, func(_ string, values []string) bool { return len(values) == 0 })
	return options
}
