package main

import (
	"os"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/replay/batch"
)

// shownErrors is how many errors go to standard error, and how many get a correction.
const shownErrors = 20

// printNotes sends the job's diagnostics to the user, and to the file of --report.
func (r *pass) printNotes() {
	var printers []func([]batch.Note) error
	if r.notes != nil {
		printers = append(printers, r.notes)
	} else if !r.console.Quiet {
		printer := &console.Printer{To: &r.console, Style: console.StyleFor(os.Stderr), Warnings: r.Bool("warnings"), Most: shownErrors}
		r.job.Options.Corrections = shownErrors
		printers = append(printers, printer.Print)
	}
	if r.report != nil {
		printer := &console.Printer{To: r.report, Style: console.JSON, Warnings: true}
		printers = append(printers, printer.Print)
	}
	if len(printers) == 0 {
		return
	}
	r.job.Options.Warnings = r.Bool("warnings") || r.report != nil
	r.job.Options.Notes = func(notes []batch.Note) error {
		for _, printNotes := range printers {
			if err := printNotes(notes); err != nil {
				return err
			}
		}
		return nil
	}
}
