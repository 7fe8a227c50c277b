package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"

	"github.com/pgntool/pgntool/pgn"
)

// Config says how the files are read.
type Config struct {
	Files          []File
	Shard          Shard
	Encoding       Encoding
	AllowTruncated bool
	// TempDir is where archives that arrive as streams are copied to.
	TempDir string
	// Jobs bounds how many frames or blocks are decoded at once.
	Jobs int
	// HoldsGames is set if all the games of a stretch may be in memory at once, or their text.
	HoldsGames bool
	// Notify gets remarks for the user, such as a member that was skipped.
	Notify func(string)
}

// Origin is where stretches come from: a file, a member of an archive, or a shard's part of a file.
type Origin struct {
	// Name is UTF-8, and no two members of a file have the same.
	Name   string
	Member bool
	// IsBuilt is set if its blocks have games in place of text.
	IsBuilt bool
	Form    Form
	// Offset is where the text starts in a plain file.
	Offset int64
	// Head opens the whole file's text. It is set only for a shard's part.
	Head func() (io.ReadCloser, error)

	head      []byte
	stretches stretchReader
	format    format
	// wasCompressed is set if the source had compression of its own, besides its archive's.
	wasCompressed bool
	// taken is shared by all that lies in one file.
	taken takenNames
}

// Stretch is the next stretch of a source's text.
type Stretch struct {
	Origin *Origin
	Size   int
	State  pgn.State
	Games  []*pgn.Game
	// Packed has no block at the end of a pack. Size then only weighs the games.
	Packed PackedGames
	// Fill, unless nil, must be called to put the text into the buffer. Fills may run side by side.
	Fill func() error
}

type stretchReader interface {
	next(ctx context.Context, buffer []byte) (Stretch, error)
}

// Feed yields the blocks of all sources in order. Next belongs to one goroutine at a time.
type Feed struct {
	Config
	bundles []*bundle // the inputs that are still to come
	pending []opener  // a stack, so that an archive's members come before the next file
	current *Origin
	frames  frameStore
	open    openFiles
	stops   []func() // of the iterators of built games
	// packedParts counts the stretches of packs so far.
	packedParts int
	// plainFiles has an element for each that is open.
	plainFiles chan struct{}
	done       atomic.Int64
	total      int64
	skipped    atomic.Bool
	unread     atomic.Int64
}

// opener opens a source. It returns none if it put an archive's members on the stack instead.
type opener func(context.Context) (*Origin, error)

// NewFeed prepares to read the files, or the shard's part of them.
func NewFeed(config Config) *Feed {
	f := &Feed{Config: config, plainFiles: make(chan struct{}, mostPlainFiles)}
	f.frames.init(config.Jobs)
	parts := config.Shard.parts(config.Files)
	for some := range slices.Chunk(parts, bundleFiles) {
		f.bundles = append(f.bundles, &bundle{parts: some})
	}
	for _, part := range parts {
		if !part.IsRegular() || f.total < 0 {
			f.total = -1
		} else {
			f.total += part.to - part.from
		}
	}
	return f
}

// Progress is how many bytes of the files have been read, and their size, which is -1 for pipes.
func (f *Feed) Progress() (done, total int64) { return f.done.Load(), f.total }

// Next yields a block of at most len(buffer) bytes, or [io.EOF] after the last.
func (f *Feed) Next(ctx context.Context, buffer []byte) (Stretch, error) {
	for f.current == nil {
		if len(f.pending) == 0 && len(f.bundles) > 0 {
			f.openBundle()
		}
		if len(f.pending) == 0 {
			return Stretch{}, io.EOF
		}
		open := f.pending[len(f.pending)-1]
		f.pending = f.pending[:len(f.pending)-1]
		source, err := open(ctx)
		if err != nil {
			return Stretch{}, err
		}
		f.current = source
	}
	source := f.current
	block, err := source.stretches.next(ctx, buffer)
	if errors.Is(err, io.ErrUnexpectedEOF) && f.AllowTruncated {
		block.State = pgn.Truncated
		err = nil
	}
	block.Origin = source
	if block.State >= pgn.Ended {
		f.current = nil
	}
	return block, describe(source.Name, source.format, err)
}

// HasMore reports whether Next may yield another block.
func (f *Feed) HasMore() bool { return f.current != nil || len(f.pending) > 0 || len(f.bundles) > 0 }

// Skip tells the user of a member that is not PGN.
func (f *Feed) Skip(reason *NotPGNError) {
	f.skipped.Store(true)
	if reason.mayHoldGames {
		f.unread.Add(1)
	}
	f.Notify(fmt.Sprintf("skipped %v", reason))
}

// HasSkipped reports whether some member was not PGN.
func (f *Feed) HasSkipped() bool { return f.skipped.Load() }

// Unread counts what was skipped although it may hold games.
func (f *Feed) Unread() int64 { return f.unread.Load() }

// Close closes the files that are still open.
func (f *Feed) Close() {
	f.open.closeAll()
	for _, b := range f.bundles {
		b.read.Wait()
	}
	for _, stop := range f.stops {
		stop()
	}
}
