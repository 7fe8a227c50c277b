package scratch

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// tempFile goes however the process ends. Its errors name its folder, since its own name is of no use to anyone.
type tempFile struct {
	file   *os.File
	folder string
}

// newTempFile makes a file in a folder, or in the system's if that is "".
func newTempFile(folder string) (*tempFile, error) {
	f := &tempFile{folder: cmp.Or(folder, os.TempDir())}
	var err error
	f.file, err = createNameless(filepath.Join(f.folder, fmt.Sprintf("pgntool-%016x.tmp", rand.Uint64())))
	if err != nil {
		return nil, f.explain("make", err)
	}
	return f, nil
}

func (f *tempFile) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	return n, f.explain("write", err)
}

// ReadAt must not pass the end of the file.
func (f *tempFile) ReadAt(p []byte, offset int64) (int, error) {
	n, err := f.file.ReadAt(p, offset)
	return n, f.explain("read", err)
}

// Close gives up the contents.
func (f *tempFile) Close() { _ = f.file.Close() }

func (f *tempFile) explain(verb string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s a temporary file in %s: %w", verb, f.folder, err)
}
