// Package output writes files that appear whole or not at all, and compresses them in parallel.
// Their bytes are the same for any number of jobs.
package output

import (
	"errors"
	"os"
	"slices"
	"sync"
)

// Set is all that a run writes. Nothing takes its place before Commit, and Abort,
// which a signal handler may call at any time, removes what is unfinished.
type Set struct {
	// Pending counts what must be done before anything is created or written.
	Pending sync.WaitGroup

	mutex    sync.Mutex
	ended    bool
	files    []*File
	staged   []move   // finished files that wait for their names
	created  []string // files and folders to remove on abort, the innermost last
	stagings []string // the folders in which the files of a [Folder] wait
}

type move struct {
	from, to string
	// exclusive moves fail if the name is taken, and are undone if a later one fails.
	exclusive bool
}

var errAborted = errors.New("interrupted")

// guard runs a step that creates something, unless the set has been aborted.
func (s *Set) guard(step func() error) error {
	s.Pending.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.ended {
		return errAborted
	}
	return step()
}

// Commit finishes every file, and gives each its name only when all are on the disk.
func (s *Set) Commit() error {
	for _, f := range s.files {
		if err := f.close(); err != nil {
			return err
		}
	}
	if err := syncFolders(s.staged); err != nil {
		return err
	}
	return s.guard(s.moveAll)
}

func (s *Set) moveAll() error {
	// Exclusive moves go first, since they can be undone.
	for _, exclusive := range []bool{true, false} {
		for _, m := range s.staged {
			if m.exclusive != exclusive {
				continue
			}
			if err := s.move(m); err != nil {
				return Named(m.to, err)
			}
		}
	}
	s.ended = true
	for _, emptied := range s.stagings {
		_ = os.Remove(emptied)
	}
	return nil
}

func (s *Set) move(m move) error {
	if !m.exclusive {
		return os.Rename(m.from, m.to)
	}
	if _, err := os.Lstat(m.to); err == nil {
		return TakenError{m.to}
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
