// Package scratch holds what does not fit in memory, in files that go however the process ends.
package scratch

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// File is written at its end and read anywhere. It stays in memory while it is small.
// Many goroutines may read it while none writes.
type File struct {
	// Folder is where the file is made. "" is the system's temporary folder.
	Folder string
	// Held is how many bytes may wait in memory.
	Held int

	file    *os.File
	flushed int64
	waiting []byte
}

// Size is the bytes that have been written.
func (f *File) Size() int64 { return f.flushed + int64(len(f.waiting)) }

func (f *File) Write(p []byte) (int, error) {
	if len(f.waiting)+len(p) > f.Held {
		if err := f.flush(); err != nil {
			return 0, f.explain("write", err)
		}
	}
	if f.waiting == nil {
		f.waiting = make([]byte, 0, f.Held)
	}
	f.waiting = append(f.waiting, p...)
	return len(p), nil
}

func (f *File) flush() (err error) {
	if f.file == nil {
		f.file, err = createNameless(filepath.Join(f.folder(), fmt.Sprintf("pgntool-%016x.tmp", rand.Uint64())))
		if err != nil {
			return err
		}
	}
	_, err = f.file.Write(f.waiting)
	f.flushed += int64(len(f.waiting))
	f.waiting = f.waiting[:0]
	return err
}

// ReadAt is that of [io.ReaderAt].
func (f *File) ReadAt(p []byte, offset int64) (n int, err error) {
	if offset < f.flushed {
		n, err = f.file.ReadAt(p[:min(int64(len(p)), f.flushed-offset)], offset)
		if err != nil {
			return n, f.explain("read", err)
		}
	}
	if rest := offset + int64(n); rest >= f.flushed && rest < f.Size() {
		n += copy(p[n:], f.waiting[rest-f.flushed:])
	}
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

// Close gives up the contents.
func (f *File) Close() {
	if f.file != nil {
		_ = f.file.Close() // nothing in it is wanted
	}
	*f = File{Folder: f.Folder, Held: f.Held}
}

func (f *File) folder() string { return cmp.Or(f.Folder, os.TempDir()) }

func (f *File) explain(verb string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s a temporary file in %s: %w; --temp-dir DIR chooses another folder", verb, f.folder(), err)
}
