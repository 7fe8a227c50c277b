// Package output writes files that appear whole or not at all, and compresses them in parallel.
package output

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// Set is all that a run writes. Nothing takes its place before Commit, and Abort,
// which a signal handler may call at any time, removes what is unfinished.
type Set struct {
	mutex   sync.Mutex
	ended   bool
	files   []*File
	staged  []move   // finished files that wait for their names
	created []string // files and folders to remove on abort, the innermost last
}

type move struct {
	from, to string
	// exclusive moves fail if the name is taken, and are undone if a later one fails.
	exclusive bool
}

var errAborted = errors.New("interrupted")

// File is one output. Its errors name it.
type File struct {
	io.Writer
	name     string
	file     *os.File
	packer   *Packer
	replaces bool
}

// IsStdout reports whether a path means standard output.
func IsStdout(path string) bool { return path == "" || path == "-" }

// Create opens an output, compressed if its name ends in .gz or .zst.
func (s *Set) Create(path string, level, jobs int) (*File, error) {
	f := &File{name: path}
	var err error
	if IsStdout(path) {
		f.name, f.file = "standard output", os.Stdout
	} else if f.file, err = s.open(path, f); err != nil {
		return nil, Named(path, err)
	}
	f.Writer = namedWriter{f.file, f.name}
	if codec := CodecOf(path); codec != Plain {
		f.packer = NewPacker(f.Writer, codec, level, jobs)
		f.Writer = f.packer
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.files = append(s.files, f)
	return f, nil
}

func (s *Set) open(path string, f *File) (*os.File, error) {
	old, err := os.Stat(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if f.replaces = err == nil; f.replaces {
		for _, standard := range []*os.File{os.Stdout, os.Stderr} {
			if info, err := standard.Stat(); err == nil && os.SameFile(info, old) {
				return standard, nil
			}
		}
		// Opening shows whether the file may be written. A device or a pipe is then used as it is.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if f.replaces = old.Mode().IsRegular(); err != nil || !f.replaces {
			return file, err
		}
		_ = file.Close() // nothing was written
	}
	target := resolve(path)
	temporary := filepath.Join(filepath.Dir(target), fmt.Sprintf(".pgntool-%016x.tmp", rand.Uint64()))
	var file *os.File
	err = s.guard(func() (err error) {
		if file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err == nil {
			s.created, s.staged = append(s.created, temporary), append(s.staged, move{from: temporary, to: target})
		}
		return err
	})
	if err == nil && f.replaces {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return file, err
}

// Place is the same for all paths that lead to one file, even if that is not there yet.
func Place(path string) string {
	place, _ := filepath.Abs(resolve(path))
	return place
}

// resolve follows symbolic links, also to a file that is not there yet, so that a rename leaves them in place.
func resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder + "."); err == nil {
			folder, path = resolved+string(filepath.Separator), filepath.Join(resolved, name)
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		if path = link; !filepath.IsAbs(link) {
			path = folder + link
		}
	}
	return path
}

// guard runs a step that creates something, unless the set has been aborted.
func (s *Set) guard(step func() error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.ended {
		return errAborted
	}
	return step()
}

func (f *File) close() error {
	if f.packer != nil {
		if err := f.packer.Close(); err != nil {
			return err
		}
	}
	if f.file == os.Stdout || f.file == os.Stderr {
		return nil
	}
	// The old contents must not be given up before the new ones are on the disk.
	if f.replaces {
		if err := f.file.Sync(); err != nil && !errors.Is(err, errors.ErrUnsupported) {
			return Named(f.name, err)
		}
	}
	return Named(f.name, f.file.Close())
}

// Commit finishes every file, and only then gives each its name.
func (s *Set) Commit() error {
	for _, f := range s.files {
		if err := f.close(); err != nil {
			return err
		}
	}
	return s.guard(func() error {
		// Exclusive moves go first, since they can be undone.
		for _, exclusive := range []bool{true, false} {
			for _, m := range s.staged {
				if m.exclusive == exclusive {
					if err := s.move(m); err != nil {
						return Named(m.to, err)
					}
				}
			}
		}
		s.ended = true
		for _, path := range s.created {
			if name := filepath.Base(path); name == stagingName {
				_ = os.Remove(path) // it is empty now
			}
		}
		return nil
	})
}

func (s *Set) move(m move) error {
	if !m.exclusive {
		return os.Rename(m.from, m.to)
	}
	if _, err := os.Lstat(m.to); err == nil {
		return errTaken
	}
	err := os.Rename(m.from, m.to)
	if err == nil {
		s.created = append(s.created, m.to)
	}
	return err
}

// Abort removes whatever has not been committed.
func (s *Set) Abort() {
	_ = s.guard(func() error {
		s.ended = true
		for _, f := range s.files {
			if f.file != os.Stdout && f.file != os.Stderr && mustCloseToRemove {
				_ = f.file.Close()
			}
		}
		for _, path := range slices.Backward(s.created) {
			_ = os.Remove(path)
		}
		return nil
	})
}

const mustCloseToRemove = os.PathSeparator == '\\'

type namedWriter struct {
	file io.Writer
	name string
}

func (w namedWriter) Write(p []byte) (int, error) {
	n, err := w.file.Write(p)
	return n, Named(w.name, err)
}

// Named says which output an error is about, without the name of its temporary file.
func Named(name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}
