package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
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
	if totals.Rejected > shownErrors && r.notes == nil && !r.IsSet("report") {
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
	if totals.Rejected > 0 && (r.failsOnGame || r.Bool("fail-on-reject")) {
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
	if r.job.Players != nil {
		if line := r.job.Players.Commonest(); line != "" {
			r.console.Remark(line)
		}
	}
	if findings.UsedGameNumber && r.job.Options.Shard.Count > 1 {
		r.console.Warn("game_number starts again in each shard, so the shards will not add up to a run over the whole; game_id is the same in both")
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
