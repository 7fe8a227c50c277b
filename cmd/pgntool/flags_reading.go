package main

import (
	"runtime"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

func readingFlags() []cli.Flag {
	const g group = "Reading"
	return []cli.Flag{
		g.number("jobs", "use `N` workers (default: one for each core)", int64(runtime.GOMAXPROCS(0)), "j"),
		g.text("from", "read the piece letters of `LANG`, such as fr or de (default: detected for each game)"),
		g.text("encoding", "read the character set `NAME`, such as windows-1250 (default: detected)"),
		g.text("book", bookUsage),
		g.text("rename", "rename players, or the values of any tag, as `FILE` says: a TSV with the columns spelling, name and perhaps tag"),
		g.list("reference", referenceUsage),
		g.toggle("lines", "read the main line and each variation as a game of its own"),
		g.text("shard", "read only part `I/N` of the input, such as 1/8 for the first of eight"),
		g.toggle("allow-truncated", "accept a pack or a compressed file that stops early"),
	}
}

func badGameFlags() []cli.Flag {
	const g group = "Bad games"
	return []cli.Flag{
		g.text("rejects", "copy rejected, mended and salvaged games to `FILE`, unchanged"),
		g.text("report", "write every error and warning to `FILE` as JSON Lines"),
		g.toggle("warnings", "print warnings as well as errors"),
		g.toggle("strict", "reject a game that has a warning"),
		g.toggle("mend", "correct one mistyped move in a game, if only one correction fits"),
		g.toggle("salvage", "keep the legal part of a bad game"),
		g.toggle("fix-results", "correct a result that the board rules out"),
		g.toggle("fail-on-reject", "exit with 1 if a game was rejected"),
	}
}

// parseReading takes the flags that say how games are read and judged.
func (r *pass) parseReading() (err error) {
	if r.Int64("jobs") < 1 {
		return usagef("--jobs %d: give 1 or more", r.Int64("jobs"))
	}
	r.job.Progress = &r.console
	r.job.Options = batch.Options{
		Replay: replay.Options{
			Strict:     r.Bool("strict"),
			Salvage:    r.Bool("salvage"),
			Mend:       r.Bool("mend"),
			FixResults: r.Bool("fix-results"),
		},
		Workers:        jobs(r.Context),
		Lines:          r.Bool("lines"),
		AllowTruncated: r.Bool("allow-truncated"),
		Remark:         r.console.Remark,
	}
	options := &r.job.Options
	if r.IsSet("from") && r.String("from") != "auto" {
		options.Replay.Language, err = pgn.ParseLanguage(r.String("from"))
		if err != nil {
			return usagef("--from: %w", err)
		}
	}
	options.Encoding, err = parseEncoding(r.Context)
	if err != nil {
		return err
	}
	if r.IsSet("shard") {
		return r.parseShard()
	}
	return nil
}

func parseEncoding(c *cli.Context) (batch.Encoding, error) {
	encoding, err := batch.ParseEncoding(c.String("encoding"))
	if err != nil {
		return encoding, usagef("--encoding: %w", err)
	}
	return encoding, nil
}

// jobs is the number of workers. Its cap keeps a slip of the finger from taking all memory.
func jobs(c *cli.Context) int {
	const most = 1024
	if !c.IsSet("jobs") {
		return min(runtime.GOMAXPROCS(0), most)
	}
	return int(min(c.Int64("jobs"), most))
}

func (r *pass) parseShard() error {
	first, second, _ := strings.Cut(r.String("shard"), "/")
	index, indexErr := strconv.Atoi(first)
	count, countErr := strconv.Atoi(second)
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return usagef("--shard: %q is no shard: write I/N with I from 1 to N, as in 3/8", r.String("shard"))
	}
	r.job.Options.Shard = batch.Shard{Index: index, Count: count}
	if ordered := given(r.Context, "limit", "dedupe", "dedupe-moves"); len(ordered) > 0 {
		return usagef("--shard cannot be used with --%s, which depends on the games in other shards", ordered[0])
	}
	r.job.Fields.InShard = true
	return nil
}
