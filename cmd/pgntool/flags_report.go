package main

import (
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/count"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/openings"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/summary"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report/tree"
	"github.com/pgntool/pgntool/stats"
)

// reportKinds is every report that merge reads. Each has a command that counts it.
var reportKinds = report.Kinds{
	summary.Kind,
	openings.Kind,
	tree.Kind,
	count.Kind,
}

// reportFlags is how some kinds of report are shown.
func reportFlags(kinds report.Kinds) []cli.Flag {
	const g group = "Reports"
	flags := []cli.Flag{
		g.text("format", "`NAME`: "+strings.Join(kinds.Formats(), ", ")+" (default: by -o's ending, else table)"),
		g.number("top", "show `N` rows of a table (default: 20); 0 shows all", 20),
	}
	if !kinds.TakesMinGames() {
		return flags
	}
	return append(flags, g.number("min-games", "show only rows with `N` games or more; JSON always has all rows", 0))
}

func (p *program) reportOptions(c *cli.Context, kinds report.Kinds, book func() *stats.Book) (report.Options, error) {
	name, err := p.format(c, kinds.Formats(), map[string]string{"htm": "html", "bin": "polyglot"})
	switch {
	case err != nil:
		return report.Options{}, err
	case name == "polyglot" && isTerminalOutput(c):
		return report.Options{}, usagef("a Polyglot book is binary: write it to a file with -o")
	case name == "json" && c.IsSet("min-games") && kinds[0].Decode == nil:
		p.console.Remark("JSON keeps every row, whatever --min-games says")
	case name == "json" && c.IsSet("min-games"):
		p.console.Remark("JSON keeps every row, so that merging stays exact; merge takes --min-games too")
	case name == "json" && c.IsSet("top"):
		p.console.Remark("JSON keeps every row, whatever --top says")
	}
	return report.Options{
		Format:   name,
		Top:      int(c.Int64("top")),
		HasTop:   c.IsSet("top"),
		Sort:     c.StringSlice("sort"),
		TempDir:  c.String("temp-dir"),
		MinGames: c.Int64("min-games"),
		Book:     book,
		Remark:   p.console.Remark,
	}, nil
}

// reportOutput is where a report goes, and how it is shown.
type reportOutput struct {
	io.Writer
	kind *report.Kind
	look report.Options
}

// openReport checks the flags and paths, and finds the inputs.
func (r *pass) openReport(kind *report.Kind) (out reportOutput, err error) {
	out.kind = kind
	out.look, err = r.reportOptions(r.Context, report.Kinds{kind}, r.job.Fields.Book)
	if err != nil {
		return out, err
	}
	out.Writer, err = r.open()
	return out, err
}

// writeReport counts the games and writes their report, which records the shared options and the command's own.
func (r *pass) writeReport(out reportOutput, counter report.Counter, own map[string][]string) error {
	made, err := report.Count(r.ctx, &r.job, out.kind, counter)
	if err != nil {
		return err
	}
	return r.writeCounted(out, made, own)
}

// writeCounted is writeReport for a report whose games are counted.
func (r *pass) writeCounted(out reportOutput, made report.Report, own map[string][]string) error {
	made.Head().SetOptions(r.shapingOptions(own))
	return out.kind.Write(out, made, out.look)
}
