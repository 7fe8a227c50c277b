package main

import (
	"context"
	"io"
	"os"
	"slices"
	"syscall"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/input"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/pipeline"
)

// shownErrors is how many errors go to standard error.
const shownErrors = 20

// execute checks all paths, runs the job, and only then gives the outputs their names.
func (r *pass) execute() (err error) {
	if r.config.Files, err = r.findInputs(r.Context); err != nil {
		return err
	}
	if i := slices.IndexFunc(r.config.Files, func(f input.File) bool { return f.Path == input.Stdin || !f.IsRegular() }); i >= 0 && r.IsSet("shard") {
		return usagef("--shard needs files that it can seek in, and %s is none", r.config.Files[i].Name())
	}
	if err := r.openOutputs(); err != nil {
		return err
	}
	r.job.Feed = input.NewFeed(r.config)
	if !r.writesToTerminal() {
		r.console.ShowProgress(r.job.Feed.Progress)
	}
	ctx, stop := context.WithCancel(r.Context.Context)
	if output.IsStdout(r.String("output")) {
		go output.WatchStdout(ctx, func() { r.ended <- exitCode(signalBase + int(syscall.SIGPIPE)) })
	}
	totals, err := pipeline.Run(ctx, &r.job)
	stop()
	r.console.HideProgress()
	if err == nil && r.finish != nil {
		err = r.finish(&totals)
	}
	if err == nil {
		err = r.outputs.Commit()
	}
	if err != nil {
		return err
	}
	if totals.Rejected > shownErrors && r.notes == nil && !r.IsSet("report") {
		r.console.Remark("only the first 20 errors are shown; --report FILE lists all")
	}
	if r.closing != "" {
		r.console.Remark(r.closing)
	}
	r.console.Summarise(&totals, r.IsSet)
	if totals.Rejected > 0 && (r.failsOnGame || r.Bool("fail-on-reject")) {
		return exitCode(exitRejected)
	}
	return nil
}

// writesToTerminal reports whether games scroll by, which a progress bar would only garble.
func (r *pass) writesToTerminal() bool {
	return r.job.NewHandler != nil && !r.job.Patient && isTerminalOutput(r.Context)
}

func (r *pass) openOutputs() (err error) {
	if r.job.Output, err = r.open(); err != nil {
		return err
	}
	var report io.Writer
	for flag, to := range map[string]*io.Writer{"rejects": &r.job.Rejects, "duplicates": &r.job.Duplicates, "report": &report} {
		if r.IsSet(flag) {
			if *to, err = r.create(r.Context, flag); err != nil {
				return err
			}
		}
	}
	var printers []func([]pipeline.Note) error
	if r.notes != nil {
		printers = append(printers, r.notes)
	} else if !r.console.Quiet {
		printers = append(printers, (&console.Printer{To: &r.console, Style: console.StyleFor(os.Stderr), Warnings: r.Bool("warnings"), Most: shownErrors}).Print)
	}
	if report != nil {
		printers = append(printers, (&console.Printer{To: report, Style: console.JSON, Warnings: true}).Print)
	}
	r.job.Warnings = r.Bool("warnings") || report != nil
	r.job.OnNotes = func(notes []pipeline.Note) error {
		for _, printNotes := range printers {
			if err := printNotes(notes); err != nil {
				return err
			}
		}
		return nil
	}
	return nil
}
