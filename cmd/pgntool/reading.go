package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

// parseReading takes the flags that say how games are read and judged.
func (r *pass) parseReading() (err error) {
	if r.Int64("jobs") < 1 {
		return usagef("--jobs %d: give 1 or more", r.Int64("jobs"))
	}
	r.job.Progress = &r.console
	r.job.Options = batch.Options{
		Replay:         replay.Options{Strict: r.Bool("strict"), Salvage: r.Bool("salvage"), Mend: r.Bool("mend"), FixResults: r.Bool("fix-results")},
		Workers:        jobs(r.Context),
		AllowTruncated: r.Bool("allow-truncated"),
		Remark:         r.console.Remark,
	}
	options := &r.job.Options
	if from := r.String("from"); r.IsSet("from") && from != "auto" {
		if options.Replay.Language, err = pgn.ParseLanguage(from); err != nil {
			return usagef("--from: %w", err)
		}
	}
	if options.Encoding, err = batch.ParseEncoding(r.String("encoding")); err != nil {
		return usagef("--encoding: %w", err)
	}
	if r.IsSet("shard") {
		return r.parseShard()
	}
	return nil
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
	for _, flag := range []string{"limit", "dedupe", "dedupe-moves"} {
		if r.IsSet(flag) {
			return usagef("--shard cannot be used with --%s, which depends on the games in other shards", flag)
		}
	}
	return nil
}

func (r *pass) parseBook() (err error) {
	r.book, err = parseBook(r.Context)
	return err
}

// parseBook reads the file of --book. The built-in book is made only once it is needed.
func parseBook(c *cli.Context) (func() *stats.Book, error) {
	if !c.IsSet("book") {
		return stats.BuiltInBook, nil
	}
	file, err := os.Open(c.String("book"))
	if err != nil {
		return nil, fmt.Errorf("--book: %w", err)
	}
	defer func() { _ = file.Close() }()
	book, err := stats.ReadBook(textfile.Unicode(file))
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, fmt.Errorf("--book: %w", err)
	} else if err != nil {
		return nil, usagef("--book %s: %w", c.String("book"), err)
	}
	return func() *stats.Book { return book }, nil
}

// language is the value of --to, or nil if it is not given.
func (r *pass) language() (*pgn.Language, error) {
	if !r.IsSet("to") {
		return nil, nil
	}
	language, err := pgn.ParseLanguage(r.String("to"))
	if err != nil {
		return nil, usagef("--to: %w", err)
	}
	if language.IsDescriptive() {
		return nil, usagef("--to: descriptive notation can be read, but not written; give a language such as en or es")
	}
	return language, nil
}
