package job

import "github.com/pgntool/pgntool/cmd/pgntool/internal/console"

// Progress shows how far a stage of a run has come.
type Progress interface {
	ShowProgress(console.Stage)
	SetProgress(done, total int64)
	HideProgress()
}

// Begin shows the progress of a stage, until the caller hides it.
func (j *Job) Begin(stage console.Stage) Progress {
	if j.Progress == nil {
		return noProgress{}
	}
	j.Progress.ShowProgress(stage)
	return j.Progress
}

type noProgress struct{}

func (noProgress) ShowProgress(console.Stage) {}
func (noProgress) SetProgress(_, _ int64)     {}
func (noProgress) HideProgress()              {}
