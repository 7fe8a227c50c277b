package main

import (
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

const tempDirUsage = "keep temporary files in `DIR` (default: the system's)"

func sortingFlags() []cli.Flag {
	const g group = "Sorting and dates"
	return []cli.Flag{
		g.list("sort", "sort by a `LIST` of fields or expressions, such as date,round; -white_elo puts the highest first"),
		g.text("temp-dir", tempDirUsage),
		g.toggle("fix-dates", "write dates as YYYY.MM.DD"),
	}
}

// parseSorting takes the flags of sortingFlags.
func (r *pass) parseSorting(o *clean.Options) (err error) {
	o.FixDates = r.Bool("fix-dates")
	r.afterSummary(func() {
		if blurred := o.BlurredDates.Load(); blurred > 0 {
			r.console.Remark("--fix-dates wrote ?? for what was unreadable, ambiguous or impossible in " + console.Plural(blurred, "date"))
		}
	})
	if r.IsSet("sort") {
		if r.IsSet("shard") {
			r.mention("--sort has sorted this shard by itself")
		}
		o.Order, err = query.ParseOrder(r.StringSlice("sort"), r.scope(field.PerGame))
		if err != nil {
			return usagef("--sort: %w", err)
		}
		for _, key := range o.Order {
			r.warnOf("sort", key.Expression)
		}
		r.limitOutput(o)
	}
	r.job.Options.TempDir = r.String("temp-dir")
	return requireFolder(r.job.Options.TempDir)
}

// limitOutput makes --limit count the games as they are written, and not as they are read.
// With --as-one, which writes other games than it reads, it still counts those that go in.
func (r *pass) limitOutput(o *clean.Options) {
	if s := r.job.Selection; s.Limit > 0 && !r.Bool("as-one") {
		o.Limit = s.Limit
		s.Limit = -1
	}
}

// requireFolder finds a wrong --temp-dir before hours of work.
func requireFolder(path string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return fmt.Errorf("--temp-dir: %w", err)
	}
	if !info.IsDir() {
		return fmt.Errorf("--temp-dir: %s is not a folder", path)
	}
	return nil
}
