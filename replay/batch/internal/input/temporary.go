package input

import (
	"io"
	"os"
)

// Temporary is a file that has no name where the system allows that, so that it
// goes however the process ends.
type Temporary struct {
	*os.File
	unlinked bool
}

func newTemporary(folder string) (*Temporary, error) {
	file, err := os.CreateTemp(folder, "pgntool-*.tmp")
	if err != nil {
		return nil, err
	}
	return &Temporary{File: file, unlinked: os.Remove(file.Name()) == nil}, nil
}

// CopyToTemporary copies all of r into a folder, and returns the copy at its start.
func CopyToTemporary(r io.Reader, folder string) (*Temporary, error) {
	t, err := newTemporary(folder)
	if err != nil {
		return nil, err
	}
	if _, err = io.Copy(t.File, r); err == nil {
		_, err = t.Seek(0, io.SeekStart)
	}
	if err != nil {
		t.Release()
		return nil, err
	}
	return t, nil
}

// Release closes and removes the file.
func (t *Temporary) Release() {
	_ = t.Close() // its contents are no longer wanted
	if !t.unlinked {
		_ = os.Remove(t.Name())
	}
}
