package main

import (
	"context"
	"io"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

// pass is one run of a command that reads games: its flags, and the job that they make.
type pass struct {
	*program
	*cli.Context
	ctx  context.Context
	job  job.Job
	book func() *stats.Book
	// known is the inputs of --not-in, and report is the file of --report or nil.
	known  []batch.Input
	report io.Writer
	// notes, if set, prints the diagnostics in place of standard error.
	notes       func([]batch.Note) error
	failsOnGame bool // a rejected game always means exit 1
	// sideInputs is the files besides the games that flags have named, which no output may replace.
	sideInputs []string
	// closing is lines for the summary.
	closing []string
	// lastWords may add to the summary what is known only at the end.
	lastWords []func()
}

// reading makes the action of a command that reads games. The command checks its own
// flags, opens the outputs and runs the job. Only then do the outputs get their names.
func (p *program) reading(command func(*pass) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		ctx, stop := context.WithCancel(c.Context)
		defer stop()
		p.console.Quiet = c.Bool("quiet")
		r := &pass{program: p, Context: c, ctx: ctx, book: stats.BuiltInBook}
		for _, step := range []func(*pass) error{(*pass).parseReading, (*pass).parseBook, (*pass).parseRename, (*pass).parseSelection, command} {
			if err := step(r); err != nil {
				return err
			}
		}
		stop()
		if err := r.outputs.Commit(); err != nil {
			return err
		}
		return r.summarise()
	}
}

// open checks all paths, and opens the output of -o and those of the shared flags.
func (r *pass) open() (io.Writer, error) {
	if err := r.findInputs(); err != nil {
		return nil, err
	}
	out, err := r.create(r.Context, "output")
	if err != nil {
		return nil, err
	}
	if output.IsStdout(r.String("output")) {
		go output.WatchStdout(r.ctx, func() { r.ended <- exitCode(signalBase + int(syscall.SIGPIPE)) })
	}
	return out, r.openSideOutputs()
}

// openForGames is open for a command that writes while it reads. On a terminal, a progress bar would only garble that.
func (r *pass) openForGames() (io.Writer, error) {
	if isTerminalOutput(r.Context) {
		r.job.Progress = nil
	}
	return r.open()
}

// openSideOutputs opens the files for the games that are left out, and for the diagnostics.
func (r *pass) openSideOutputs() (err error) {
	for flag, to := range map[string]*io.Writer{"rejects": &r.job.Rejects, "duplicates": &r.job.Duplicates, "unmatched": &r.job.Unmatched, "report": &r.report} {
		if !r.IsSet(flag) {
			continue
		}
		if *to, err = r.create(r.Context, flag); err != nil {
			return err
		}
	}
	r.printNotes(r.report)
	return nil
}

func (r *pass) summarise() error {
	totals := &r.job.Totals
	if totals.Rejected > shownErrors && r.notes == nil && !r.IsSet("report") {
		r.console.Remark("only the first 20 errors are shown; --report FILE lists all")
	}
	for _, line := range r.closing {
		r.console.Remark(line)
	}
	r.console.Summarise(totals, r.IsSet)
	r.reportFindings()
	for _, say := range r.lastWords {
		say()
	}
	if totals.Rejected > 0 && (r.failsOnGame || r.Bool("fail-on-reject")) {
		return exitCode(exitRejected)
	}
	return nil
}
