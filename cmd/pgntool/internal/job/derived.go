package job

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/replay/batch"
)

// Silent is a job for a first pass. It keeps the same games, and leaves it to the
// last pass to report the others.
func (j *Job) Silent() *Job {
	silent := &Job{Inputs: j.Inputs, Options: j.Options, Renaming: j.Renaming, Selection: j.Selection, Cut: j.Cut, Fields: j.Fields, Progress: j.Progress}
	silent.Options.Notes = nil
	silent.Options.Warnings = false
	silent.Options.Remark = nil
	return silent
}

// Over is a silent job for games to compare with. It keeps all that are legal, in whatever language.
func (j *Job) Over(inputs []batch.Input) *Job {
	other := j.Silent()
	other.Inputs = inputs
	other.Selection = &query.Selection{Limit: -1}
	other.Cut = Cut{}
	other.Options.Shard = batch.Shard{}
	other.Options.Remark = j.Options.Remark
	other.Options.Replay.Language = nil
	other.Options.Replay.Strict = false
	return other
}
