package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/input"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/pipeline"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// mostJobs keeps a slip of the finger from taking all memory.
const mostJobs = 1024

// pass is one reading of the input: the flags that all such commands share, and the job that they make.
type pass struct {
	*program
	*cli.Context
	job    pipeline.Job
	config input.Config
	book   func() *stats.Book
	// open prepares the output. The default is the file of -o. finish then completes it.
	open   func() (io.Writer, error)
	finish func(totals *pipeline.Totals) error
	// notes, if set, prints the diagnostics in place of standard error.
	notes       func([]pipeline.Note) error
	closing     string // a line for the summary
	failsOnGame bool   // a rejected game always means exit 1
}

// reading makes the action of a command that reads games. configure says what it does with them.
func (p *program) reading(configure func(*pass) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		r := &pass{program: p, Context: c, book: stats.BuiltInBook}
		r.open = func() (io.Writer, error) { return r.create(c, "output") }
		p.console.Quiet = c.Bool("quiet")
		for _, step := range []func(*pass) error{(*pass).parseReading, (*pass).parseBook, (*pass).parseSelection, configure} {
			if err := step(r); err != nil {
				return err
			}
		}
		return r.execute()
	}
}

func (r *pass) parseReading() (err error) {
	if jobs := r.Int64("jobs"); jobs < 1 {
		return usagef("--jobs %d: give 1 or more", jobs)
	}
	r.job.Workers = int(min(r.Int64("jobs"), mostJobs))
	r.job.Replay = replay.Options{Strict: r.Bool("strict"), Salvage: r.Bool("salvage"), FixResults: r.Bool("fix-results")}
	r.config = input.Config{AllowTruncated: r.Bool("allow-truncated"), Jobs: r.job.Workers, Notify: r.console.Remark}
	if from := r.String("from"); r.IsSet("from") && from != "auto" {
		if r.job.Replay.Language, err = pgn.ParseLanguage(from); err != nil {
			return usagef("--from: %w", err)
		}
	}
	if r.config.Encoding, err = input.ParseEncoding(r.String("encoding")); err != nil {
		return usagef("--encoding: %w", err)
	}
	if !r.IsSet("shard") {
		return nil
	}
	if r.config.Shard, err = input.ParseShard(r.String("shard")); err != nil {
		return usagef("--shard: %w", err)
	}
	for _, flag := range []string{"limit", "dedupe", "dedupe-moves"} {
		if r.IsSet(flag) {
			return usagef("--shard cannot be used with --%s, which depends on the games in other shards", flag)
		}
	}
	return nil
}

func (r *pass) parseBook() error {
	if !r.IsSet("book") {
		return nil
	}
	file, err := os.Open(r.String("book"))
	if err != nil {
		return fmt.Errorf("--book: %w", err)
	}
	defer func() { _ = file.Close() }()
	book, err := stats.ReadBook(input.Unicode(file))
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return fmt.Errorf("--book: %w", err)
	} else if err != nil {
		return usagef("--book %s: %w", r.String("book"), err)
	}
	r.book = func() *stats.Book { return book }
	return nil
}

func (r *pass) parseSelection() error {
	s := &filter.Selection{Book: r.book, Language: r.job.Replay.Language, Seed: uint64(r.Int64("seed")), Limit: r.Int64("limit")}
	switch {
	case r.Bool("dedupe") && r.Bool("dedupe-moves"):
		return usagef("give --dedupe or --dedupe-moves, not both")
	case r.Bool("dedupe"):
		s.Dedupe = filter.SameGame
	case r.Bool("dedupe-moves"):
		s.Dedupe = filter.SameMoves
	case r.IsSet("duplicates"):
		return usagef("--duplicates needs --dedupe or --dedupe-moves")
	}
	for _, criterion := range filter.Criteria {
		if err := s.Add(criterion, r.StringSlice(criterion.Flag)); err != nil {
			return usage(err)
		}
	}
	r.job.Selection = s
	return nil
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
	return language, nil
}

// eachWorker makes every worker append its games with a function of its own.
func (r *pass) eachWorker(newAppender func() func([]byte, *replay.Game) []byte) {
	r.job.NewHandler = func() pipeline.Handler {
		appendGame := newAppender()
		return func(dst []byte, g *replay.Game) ([]byte, error) { return appendGame(dst, g), nil }
	}
}
