package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
)

// mention adds a line to the summary.
func (r *pass) mention(format string, args ...any) {
	r.mentions = append(r.mentions, fmt.Sprintf(format, args...))
}

// afterSummary leaves it to the end of the run to decide whether there is something to say.
func (r *pass) afterSummary(postscript func()) { r.postscripts = append(r.postscripts, postscript) }

// summarise ends a run that has written its outputs.
func (r *pass) summarise() error {
	totals := &r.job.Totals
	if totals.Rejected > shownErrors && r.diagnostics == nil && !r.IsSet("report") {
		r.console.Remark(fmt.Sprintf("only the first %d errors are shown; --report FILE lists all", shownErrors))
	}
	for _, line := range r.mentions {
		r.console.Remark(line)
	}
	r.console.Summarise(totals, r.IsSet)
	r.reportFindings()
	for _, postscript := range r.postscripts {
		postscript()
	}
	if totals.Rejected > 0 && r.failsOnGame || totals.Rejected+r.referenceTotals.Rejected > 0 && r.Bool("fail-on-reject") {
		return exitCode(exitRejected)
	}
	return nil
}

// reportFindings ends the summary with what might make a result surprising.
func (r *pass) reportFindings() {
	findings := &r.job.Findings
	if unreadable := findings.Unreadable(); len(unreadable) > 0 {
		r.console.Remark("values that could not be read, and count as missing: " + strings.Join(unreadable, ", "))
	}
	if r.job.Players != nil && r.job.Players.HasSeveralSpellings() {
		r.console.Remark(commonestNames(r.job.Players.Spellings()))
	}
	if r.job.Totals.Read > 0 && r.job.Totals.Unseen == 0 {
		for _, sentence := range r.job.Selection.Unanswered() {
			r.console.Warn("%s", sentence)
		}
	}
	exception := ""
	if r.job.Totals.Filtered > 0 {
		exception = ", unless another test left it out first"
	}
	for _, name := range findings.MissingTags() {
		advice := cmp.Or(field.SuggestForTag(name), "; case counts, and pgntool fields lists the fields")
		r.console.Warn("no game has a tag named %s%s%s", name, exception, advice)
	}
}

func commonestNames(tally players.Tally) string {
	const shown = 5
	var items []string
	for _, name := range tally.Commonest()[:min(len(tally), shown)] {
		items = append(items, fmt.Sprintf("%.80s (%d)", name, tally[name]))
	}
	if len(tally) > shown {
		items = append(items, "…")
	}
	return fmt.Sprintf("%d names match: %s", len(tally), strings.Join(items, "; "))
}
