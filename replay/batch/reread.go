package batch

import (
	"errors"
	"fmt"
	"os"

	"github.com/pgntool/pgntool/replay/batch/internal/input"
)

// Rereadable returns inputs that give the same games in each run. It copies pipes and
// readers to temporary files in a folder, or in the system's if that is "". A run over
// a file that has changed since is an error. Call release after the last run.
func Rereadable(inputs []Input, folder string) (fixed []Input, release func(), err error) {
	files, err := described(inputs)
	if err != nil {
		return nil, nil, err
	}
	var copies []*input.Temporary
	release = func() {
		for _, temporary := range copies {
			temporary.Release()
		}
	}
	for i, in := range inputs {
		in.Info = files[i].Info
		in.fixed = true
		if !in.IsFile() {
			temporary, err := copyOf(files[i], folder)
			if err != nil {
				release()
				return nil, nil, fmt.Errorf("%s: cannot keep a temporary copy: %w", in.Name, err)
			}
			copies = append(copies, temporary)
			in.Reader = temporary.File
			in.Info = nil
		}
		fixed = append(fixed, in)
	}
	return fixed, release, nil
}

func copyOf(file input.File, folder string) (*input.Temporary, error) {
	if file.Reader != nil {
		return input.CopyToTemporary(file.Reader, folder)
	}
	pipe, err := os.Open(file.Name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = pipe.Close() }()
	return input.CopyToTemporary(pipe, folder)
}

var errChanged = errors.New("the file changed while it was being read")

// requireUnchanged checks the files of [Rereadable].
func requireUnchanged(inputs []Input) error {
	for _, in := range inputs {
		if !in.fixed || !in.IsFile() {
			continue
		}
		now, err := os.Stat(in.Name)
		if err != nil || !os.SameFile(now, in.Info) || now.Size() != in.Info.Size() || !now.ModTime().Equal(in.Info.ModTime()) {
			return fmt.Errorf("%s: %w", in.Name, errChanged)
		}
	}
	return nil
}
