package main

import (
	"os"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/replay/batch"
)

// shownErrors is how many errors go to standard error, and how many get a correction.
const shownErrors = 20

// diagnosticPrinter is as [batch.Options.Notes].
type diagnosticPrinter = func([]batch.Note) error

// printDiagnostics sends the job's diagnostics to the user, and to the file of --report.
func (r *pass) printDiagnostics() {
	toUser := r.diagnostics
	if toUser == nil && !r.console.Quiet {
		toUser = r.toStandardError()
		r.job.Options.Corrections = shownErrors
	}
	r.job.Options.Notes = r.withReport(toUser)
	r.job.Options.Warnings = toUser != nil && r.Bool("warnings") || r.report != nil
}

func (r *pass) toStandardError() diagnosticPrinter {
	printer := &console.Printer{To: &r.console, Style: console.StyleFor(os.Stderr), Warnings: r.Bool("warnings"), Most: shownErrors}
	return printer.Print
}

// withReport adds the file of --report, if there is one, to a printer that may be nil.
func (r *pass) withReport(first diagnosticPrinter) diagnosticPrinter {
	if r.report == nil {
		return first
	}
	toFile := &console.Printer{To: r.report, Style: console.JSON, Warnings: true}
	if first == nil {
		return toFile.Print
	}
	return func(diagnostics []batch.Note) error {
		if err := first(diagnostics); err != nil {
			return err
		}
		return toFile.Print(diagnostics)
	}
}
