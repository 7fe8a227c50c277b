package input

import (
	"errors"
	"io"
	"os"
	"sync"
	"sync/atomic"
)

// handle is an open file that closes when its last user lets go, so that a folder
// of any size needs few descriptors.
type handle struct {
	*os.File
	owner   *openFiles
	users   atomic.Int32
	dispose func()
}

type openFiles struct{ set sync.Map }

// add tracks a file, and calls dispose once when it is no longer needed.
func (o *openFiles) add(file *os.File, dispose func()) *handle {
	h := &handle{File: file, owner: o, dispose: dispose}
	h.users.Store(1)
	o.set.Store(h, nil)
	return h
}

func (o *openFiles) closeAll() {
	o.set.Range(func(h, _ any) bool {
		h.(*handle).close()
		return true
	})
}

func (h *handle) hold() { h.users.Add(1) }

func (h *handle) release() {
	if h.users.Add(-1) == 0 {
		h.close()
	}
}

func (h *handle) close() {
	if _, open := h.owner.set.LoadAndDelete(h); open {
		h.dispose()
	}
}

// counted is a file that adds what is read from it to the progress.
type counted struct {
	*handle
	done *atomic.Int64
}

func (c counted) Read(p []byte) (int, error) { return countedReader{c.handle, c.done}.Read(p) }

// countedReader is the same for a stream.
type countedReader struct {
	io.Reader
	done *atomic.Int64
}

func (c countedReader) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.done.Add(int64(n))
	return n, err
}

func (c counted) ReadAt(p []byte, offset int64) (int, error) {
	n, err := c.handle.ReadAt(p, offset)
	c.done.Add(int64(n))
	return n, err
}

var errShrank = errors.New("the file became shorter while it was read")

// readHead is the first bytes of a regular file.
func readHead(file io.ReaderAt) ([]byte, error) {
	head := make([]byte, headSize)
	n, err := file.ReadAt(head, 0)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return head[:n], err
}

// watched notes how a reader ended, which a decoder's own error does not tell.
type watched struct {
	io.Reader
	ended bool
	err   error
}

func (w *watched) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	if errors.Is(err, io.EOF) {
		w.ended = true
	} else if err != nil {
		w.err = err
	}
	return n, err
}
