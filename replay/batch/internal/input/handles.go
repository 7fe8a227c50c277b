package input

import (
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
