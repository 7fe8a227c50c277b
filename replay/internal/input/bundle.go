package input

import (
	"context"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/pgntool/pgntool/pgn"
)

const (
	// smallFile is the size up to which opening a file costs about as much as reading its games.
	smallFile = 16 << 10
	// bundleFiles is how many files a goroutine reads ahead.
	bundleFiles = 64
	// mostBundlesAhead bounds the memory and the descriptors for that.
	mostBundlesAhead = 4
)

// bundle is some inputs in a row, of which the small files are read ahead.
// Inputs are opened one at a time, so the workers would otherwise wait for each other.
type bundle struct {
	parts []part
	// origins has nil for a part that is left to be opened in its turn.
	origins []*Origin
	started bool
	read    sync.WaitGroup
}

// openBundle puts the parts of the next bundle on the stack, and starts reading those that follow.
func (f *Feed) openBundle() {
	b := f.bundles[0]
	f.bundles[0] = nil
	f.bundles = f.bundles[1:]
	for _, later := range f.bundles[:min(len(f.bundles), f.Jobs, mostBundlesAhead)] {
		if !later.started {
			later.started = true
			later.read.Go(func() { later.origins = f.readSmallFiles(later.parts) })
		}
	}
	b.read.Wait()
	for i := len(b.parts) - 1; i >= 0; i-- {
		f.pending = append(f.pending, func(ctx context.Context) (*Origin, error) {
			if b.started && b.origins[i] != nil {
				return b.origins[i], nil
			}
			return f.openPart(ctx, b.parts[i])
		})
	}
}

func (f *Feed) readSmallFiles(parts []part) []*Origin {
	origins := make([]*Origin, len(parts))
	for i, p := range parts {
		if p.isSmallPGN() {
			origins[i] = f.readSmallFile(p.File)
		}
	}
	return origins
}

func (p part) isSmallPGN() bool {
	isWholeFile := p.Reader == nil && p.Games == nil && p.IsRegular() && p.from == 0 && p.to == p.Info.Size()
	_, ending := splitEnding(p.Name)
	return isWholeFile && ending == ".pgn" && p.to > 0 && p.to <= smallFile
}

// readSmallFile gives nil for all but plain text that can be read. Opening the file in its turn deals with that.
func (f *Feed) readSmallFile(file File) *Origin {
	opened, err := os.OpenFile(file.Name, os.O_RDONLY|syscall.O_NONBLOCK, 0) // which saves Go four calls of the system
	if err != nil {
		return nil
	}
	defer func() { _ = opened.Close() }()
	text := make([]byte, file.Info.Size())
	if _, err := io.ReadFull(opened, text); err != nil {
		return nil
	}
	source := &Origin{Name: asText(file.Name), Member: file.Member, head: text[:min(len(text), headSize)]}
	if !f.isPlain(source.Name, source.head) {
		return nil
	}
	source.Form, _ = formOf(source.head)
	source.stretches = &heldText{text, &f.done}
	return source
}

// heldText is a file that has been read.
type heldText struct {
	rest []byte
	done *atomic.Int64
}

func (h *heldText) next(_ context.Context, buffer []byte) (Stretch, error) {
	stretch := Stretch{Size: copy(buffer, h.rest)}
	h.rest = h.rest[stretch.Size:]
	h.done.Add(int64(stretch.Size))
	if len(h.rest) == 0 {
		stretch.State = pgn.Ended
	}
	return stretch, nil
}
