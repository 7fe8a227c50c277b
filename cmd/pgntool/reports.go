package main

import (
	"maps"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay/batch"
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

// counting is what a report does with the games.
type counting struct {
	// options is the command's own flags that shape the report.
	options map[string][]string
	// newCounter is called once for each worker.
	newCounter func() func(*batch.Game) error
	// build adds up what the workers counted.
	build func() (report.Report, error)
}

// writeReport counts the games, and writes the report.
func (r *pass) writeReport(c counting) error {
	look, err := renderOptions(r.Context)
	if err != nil {
		return err
	}
	out, err := r.open()
	if err != nil {
		return err
	}
	r.job.Options.Replay.SkipVariations = true
	if err := r.job.Count(r.ctx, c.newCounter); err != nil {
		return err
	}
	source, err := report.NewSource(r.job.Inputs, r.job.Options.Shard)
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
	return render.Write(out, made, look)
}

// shapingOptions adds the shared flags that change a report's counts. An option that is nil is left out.
func (r *pass) shapingOptions(own map[string][]string) map[string][]string {
	options := map[string][]string{}
	for _, criterion := range filter.Criteria {
		options[criterion.Flag] = slices.Compact(slices.Sorted(slices.Values(r.StringSlice(criterion.Flag))))
	}
	for _, flag := range []string{"strict", "mend", "salvage", "fix-results", "dedupe", "dedupe-moves"} {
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
