package main

import (
	"cmp"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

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
