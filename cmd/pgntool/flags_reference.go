package main

import (
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/reference"
)

const referenceUsage = "compare games with the positions in `FILE`, variations included, for --add novelty and fields such as novelty_ply"

// parseReference gives the fields a set to be loaded later, so that a slip in another flag is found first.
func (r *pass) parseReference() error {
	if r.IsSet("reference") {
		r.job.Fields.Reference = new(reference.Set)
	}
	return nil
}

// loadReference reads the inputs of --reference, once the outputs are open.
func (r *pass) loadReference() error {
	set := r.job.Fields.Reference
	if set == nil {
		return nil
	}
	options := r.job.Over(r.references).Options
	options.Lines = false
	options.Replay.SkipVariations = false
	if !r.console.Quiet {
		options.Notes = r.toStandardError()
	}
	options.Notes = r.withReport(options.Notes)
	options.Progress = r.console.SetProgress
	r.console.ShowProgress(console.Stage{Name: "--reference", InBytes: true})
	totals, err := set.Load(r.ctx, r.references, options)
	r.console.HideProgress()
	if err != nil {
		return fmt.Errorf("--reference: %w", err)
	}
	r.referenceTotals = totals
	r.mention("--reference has %s from %s", console.Plural(set.Len(), "position"), console.Plural(totals.Kept, "game"))
	r.afterSummary(r.warnOfReference)
	return nil
}

// warnOfReference says, even in a quiet run, what may make the comparison wrong.
func (r *pass) warnOfReference() {
	totals := &r.referenceTotals
	if totals.Rejected > 0 {
		r.console.Warn("--reference lacks the positions of %s; pgntool validate lists the faults, and --salvage keeps the legal moves", console.Plural(totals.Rejected, "rejected game"))
	}
	if totals.Truncated || totals.Unread > 0 {
		r.console.Warn("--reference is incomplete: an input stops early, or could not be read")
	}
	if totals.Kept == 0 {
		r.console.Warn("--reference has no games that this run can use, so no position is known")
	}
	if totals.OtherVariants > 0 {
		r.console.Remark("--reference leaves out " + console.Plural(totals.OtherVariants, "game") + " of other variants, which --variant takes in")
	}
	if !r.job.Fields.UsesReference {
		r.console.Warn("--reference does nothing by itself: give --add novelty, or name a field such as novelty_ply")
	}
}
