package main

import (
	"context"
	"io"
	"syscall"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay/batch"
)

// pass is one run of a command that reads games: its flags, and the job that they make.
type pass struct {
	*program
	*cli.Context
	ctx context.Context
	job job.Job
	// known and references are the inputs of --not-in and --reference.
	known, references []batch.Input
	referenceTotals   batch.Totals
	// report and names are the files of these flags, or nil.
	report, names io.Writer
	// diagnostics, if set, prints them in place of standard error.
	diagnostics diagnosticPrinter
	failsOnGame bool // a rejected game always means exit 1
	findsCopies bool // the command drops duplicates without --dedupe
	// sideInputs is the files besides the games that flags have named, which no output may replace.
	sideInputs []string
	// shaping is the fields, besides those of the selection, on which a report's counts depend.
	shaping []*field.Field
	// mentions is lines that come before the counts in the summary.
	mentions []string
	// finish, if set, writes the end of the output.
	finish func() error
	// postscripts run after the counts, and may print what is known only by then.
	postscripts []func()
	// conditions has the texts of flags such as --rows, by their names.
	conditions map[string]readCondition
}

// reading makes the action of a command that reads games. The command checks its own
// flags, opens the outputs and runs the job. Only then do the outputs get their names.
func (p *program) reading(command func(*pass) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		ctx, stop := context.WithCancel(c.Context)
		defer stop()
		p.console.Quiet = c.Bool("quiet")
		r := &pass{program: p, Context: c, ctx: ctx}
		for _, parse := range []func() error{r.parseReading, r.parseBook, r.parseRename, r.parseReference, r.parseSelection, r.chooseVariants} {
			if err := parse(); err != nil {
				return err
			}
		}
		if err := command(r); err != nil {
			return err
		}
		if r.finish != nil {
			if err := r.finish(); err != nil {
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
	if err := checkLevel(r.Context, "output"); err != nil {
		return nil, err
	}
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
	return out, r.prepare()
}

// prepare does what is left before the job can run, once the command has its own output.
func (r *pass) prepare() error {
	if err := r.openSideOutputs(); err != nil {
		return err
	}
	return r.loadReference()
}

// openForGames is open for a command that writes while it reads. On a terminal, a progress bar would only garble that.
func (r *pass) openForGames() (io.Writer, error) {
	if isTerminalOutput(r.Context) {
		r.job.Progress = nil
	}
	return r.open()
}

// openPGN is openForGames for a command that writes nothing but PGN.
func (r *pass) openPGN() (io.Writer, error) {
	if err := output.CheckName(r.String("output"), "pgn"); err != nil {
		return nil, usage(err)
	}
	return r.openForGames()
}
