package main

import (
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/pipeline"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

func reportFlags() []cli.Flag {
	const g group = "Reports"
	return []cli.Flag{
		g.text("format", "`NAME`: table, json, csv or html (from the -o name)"),
		g.number("top", "show `N` rows of a table (20); 0 shows all", 20),
	}
}

func renderOptions(c *cli.Context) (render.Options, error) {
	name, err := format(c, render.Formats, map[string]string{"htm": "html"})
	return render.Options{Format: name, Top: int(c.Int64("top"))}, err
}

// reportWith ends the pass with the report that build makes. options is the command's own that shape it.
func (r *pass) reportWith(options map[string][]string, build func(*pipeline.Totals) (report.Report, error)) error {
	look, err := renderOptions(r.Context)
	r.job.Replay.SkipVariations, r.job.Patient = true, true
	var out io.Writer
	r.open = func() (_ io.Writer, err error) {
		out, err = r.create(r.Context, "output")
		return nil, err
	}
	r.finish = func(totals *pipeline.Totals) error {
		source, err := report.NewSource(r.config.Files, r.config.Shard)
		if err != nil {
			return err
		}
		made, err := build(totals)
		if err != nil {
			return err
		}
		*made.Head() = report.Header{
			Schema: report.Schema, Kind: r.Command.Name, Complete: !totals.Truncated, Truncated: totals.Truncated,
			Input: totals.Counts, Options: r.shapingOptions(options), Sources: []report.Source{source},
		}
		return render.Write(out, made, look)
	}
	return err
}

// shapingOptions adds the shared flags that change a report's counts. An option that is nil is left out.
func (r *pass) shapingOptions(own map[string][]string) map[string][]string {
	options := map[string][]string{}
	for _, criterion := range filter.Criteria {
		options[criterion.Flag] = slices.Compact(slices.Sorted(slices.Values(r.StringSlice(criterion.Flag))))
	}
	for _, flag := range []string{"strict", "salvage", "fix-results", "dedupe", "dedupe-moves"} {
		if r.Bool(flag) {
			options[flag] = []string{"true"}
		}
	}
	if r.IsSet("sample") {
		options["seed"] = []string{strconv.FormatInt(r.Int64("seed"), 10)}
	}
	if r.IsSet("limit") {
		options["limit"] = []string{strconv.FormatInt(r.Int64("limit"), 10)}
	}
	if r.IsSet("book") && (r.IsSet("eco") || r.IsSet("opening")) {
		options["book"] = []string{r.book().Hash()} // it decides what these filters keep
	}
	maps.Copy(options, own)
	maps.DeleteFunc(options, func(_ string, values []string) bool { return len(values) == 0 })
	return options
}
