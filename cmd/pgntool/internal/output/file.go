package output

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
)

// File is one output. Its errors name it.
type File struct {
	io.Writer
	name       string
	place      string // as [Place] gives it; standard output has none
	file       *os.File
	compressor io.Closer    // of a compressed file
	syncer     *earlySyncer // of a file that has a temporary name
	guard      io.Closer    // of a terminal
}

// Create opens an output, compressed if its name asks for that. A terminal gets only what it does not obey.
func (s *Set) Create(path string, level, jobs int) (*File, error) {
	f := &File{name: "standard output", file: os.Stdout}
	if !IsStdout(path) {
		f.name = path
		f.place = Place(path)
		var err error
		f.file, err = s.open(path, f)
		if err != nil {
			return nil, Named(path, err)
		}
	}
	f.Writer = f.file
	if f.syncer != nil {
		f.Writer = f.syncer
	}
	f.Writer = namedWriter{f.Writer, f.name, s}
	if console.IsTerminal(f.file) {
		guard := console.Guard(f.Writer)
		f.Writer = guard
		f.guard = guard
	}
	if codec := CodecOf(path); codec != Plain {
		compressor, err := newCompressor(f.Writer, codec, level, jobs)
		if err != nil {
			return nil, Named(path, err)
		}
		f.Writer = compressor
		f.compressor = compressor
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
	replaces := err == nil
	mode := fs.FileMode(0o666)
	if replaces {
		mode = old.Mode().Perm() // from the start, since whoever opens a file may go on reading it
		for _, standard := range []*os.File{os.Stdout, os.Stderr} {
			if info, err := standard.Stat(); err == nil && os.SameFile(info, old) {
				return standard, nil
			}
		}
		// Opening shows whether the file may be written. A device or a pipe is then used as it is.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil || !old.Mode().IsRegular() {
			return file, err
		}
		_ = file.Close() // nothing was written
	}
	target := resolve(path)
	temporary := filepath.Join(filepath.Dir(target), temporaryName())
	var file *os.File
	err = s.guard(func() (err error) {
		file, err = os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err == nil {
			f.syncer = newEarlySyncer(file)
			s.created = append(s.created, temporary)
			s.staged = append(s.staged, move{from: temporary, to: target})
		}
		return err
	})
	if err == nil && replaces {
		_ = file.Chmod(mode) // past the umask; some file systems have no modes
	}
	return file, err
}

// temporaryName is random, since runs in containers or on other machines can have the same process id.
func temporaryName() string { return fmt.Sprintf(".pgntool-%016x.tmp", rand.Uint64()) }

func (f *File) close() error {
	if f.compressor != nil {
		if err := f.compressor.Close(); err != nil {
			return err
		}
	}
	if f.guard != nil {
		if err := f.guard.Close(); err != nil {
			return err
		}
	}
	if f.file == os.Stdout || f.file == os.Stderr {
		return nil
	}
	if f.syncer != nil {
		if err := f.syncer.finish(); err != nil {
			return Named(f.name, err)
		}
	}
	return Named(f.name, f.file.Close())
}

type namedWriter struct {
	file io.Writer
	name string
	set  *Set
}

func (w namedWriter) Write(p []byte) (int, error) {
	w.set.Pending.Wait()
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
