package output

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/sync/errgroup"
)

// syncFile puts a file on the disk. A rename can get there first, and a crash would then leave an empty file.
func syncFile(file *os.File) error {
	err := file.Sync()
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// earlySyncer has the disk take a file while it is being written, which leaves [syncFile] little to wait for.
type earlySyncer struct {
	file          *os.File
	size, started int64
}

func (s *earlySyncer) Write(p []byte) (int, error) {
	const step = 4 << 20
	n, err := s.file.Write(p)
	s.size += int64(n)
	if whole := s.size - s.size%step; whole > s.started {
		startSync(s.file, s.started, whole-s.started)
		s.started = whole
	}
	return n, err
}

// syncFolders syncs the files of every [Folder], many at a time, so that they share the waits for the disk.
func syncFolders(moves []move) error {
	var group errgroup.Group
	group.SetLimit(32)
	for _, m := range moves {
		if !m.exclusive {
			continue
		}
		group.Go(func() error {
			file, err := os.OpenFile(m.from, os.O_WRONLY, 0)
			if err != nil {
				return Named(m.to, err)
			}
			defer func() { _ = file.Close() }() // nothing was written through it
			return Named(m.to, syncFile(file))
		})
	}
	return group.Wait()
}
