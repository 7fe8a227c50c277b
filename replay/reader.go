package replay

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/input"
	"github.com/pgntool/pgntool/replay/internal/judge"
	"github.com/pgntool/pgntool/replay/internal/source"
)

// Reader gives the games of one stream, one after the other. It finds the same games as package
// batch, so the stream may be compressed, an archive, or in any character set that is detected.
type Reader struct {
	stream
	files  source.Files
	needs  source.Needs
	buffer []byte
	// blocks are those of the last stretch that have not been opened.
	stretch input.Stretch
	blocks  []source.Block
	decoder source.Decoder
	isOpen  bool

	file  fileSoFar
	games int64
	game  Game
	err   error
}

// stream is what must be released.
type stream struct {
	ctx    context.Context
	cancel func()
	feed   *input.Feed
}

var errEnded = errors.New("the stream has ended")

type fileSoFar struct {
	source.Extent
	hasText bool
}

// NewReader reads games from r. A goroutine reads ahead, at least for the first 100 games, which show the language
// and the character set. It stops at the end of r, at [Reader.Close], or once the reader is garbage.
func NewReader(r io.Reader, options Options) *Reader {
	reader := &Reader{files: source.Files{Settings: source.Settings{Replay: judge.Options(options)}}}
	reader.ctx, reader.cancel = context.WithCancel(context.Background())
	reader.feed = input.NewFeed(input.Config{Files: []input.File{{Name: "input", Reader: r}}, Jobs: 1, Notify: func(string) {}})
	runtime.AddCleanup(reader, stream.release, reader.stream)
	return reader
}

func (s stream) release() {
	s.cancel()
	s.feed.Close()
}

// Close stops reading before the end. It does not close the stream.
func (r *Reader) Close() {
	r.release()
	r.isOpen, r.blocks = false, nil
	r.err = cmp.Or(r.err, errEnded)
}

// Next reads a game, accepted or rejected, and reports whether there was one.
func (r *Reader) Next() bool {
	for {
		switch {
		case r.isOpen && r.decode():
			return true
		case len(r.blocks) > 0:
			r.decoder = r.blocks[0].Open(r.decoder, &r.needs)
			r.blocks = r.blocks[1:]
			r.isOpen = true
		case r.err == nil:
			r.err = r.readStretch()
		default:
			r.release()
			return false
		}
	}
}

// decode reports whether the open block had another game.
func (r *Reader) decode() bool {
	entry := r.decoder.Next(r.game.judged())
	r.isOpen = entry.Outcome != source.End
	if !r.isOpen {
		r.file.hasText = r.file.hasText || entry.HoldsText()
		r.file.Lines += r.decoder.Lines()
		r.err = cmp.Or(r.err, r.decoder.Close())
		return false
	}
	r.file.Games++
	r.games++
	return true
}

func (r *Reader) readStretch() (err error) {
	if r.stretch.State >= pgn.Ended {
		if err := r.endFile(); err != nil {
			return err
		}
	}
	// A short stream needs no large buffer.
	const smallest, largest = 8 << 10, 256 << 10
	if len(r.buffer) < largest {
		r.buffer = make([]byte, max(2*len(r.buffer), smallest))
	}
	headroom := len(r.buffer) / 4
	r.stretch, err = r.feed.Next(r.ctx, r.buffer[headroom:])
	if err == nil && r.stretch.Fill != nil {
		err = r.stretch.Fill()
	}
	if errors.Is(err, io.EOF) && r.stretch.Origin == nil {
		return cmp.Or(source.Conclude(r.feed, r.games), errEnded)
	}
	if r.stretch.Origin == nil {
		return err
	}
	if err != nil { // the games that have arrived come before the error
		r.stretch.State = pgn.Truncated
	}
	blocks, cutErr := r.files.Cut(nil, r.stretch, r.buffer[:headroom+r.stretch.Size])
	r.blocks = blocks
	return cmp.Or(err, cutErr)
}

func (r *Reader) endFile() (err error) {
	if r.file.Games == 0 && r.file.hasText {
		_, err = source.Refuse(r.feed, r.stretch)
	}
	r.file = fileSoFar{}
	return err
}

// Game is the game that Next read. [Game.Fault] tells whether it was rejected.
func (r *Reader) Game() *Game { return &r.game }

// Place is where a diagnostic of the current game stands in the stream's text, or in its member of an archive.
func (r *Reader) Place(d *Diagnostic) pgn.Place {
	place := r.decoder.Place(r.game.judged(), d.Offset)
	place.Line += r.file.Lines
	return place
}

// Err is the error that stopped the stream, other than its end. It is an error if the
// stream holds text but no game, or is an archive with a member whose games cannot be reached.
func (r *Reader) Err() error {
	switch {
	case !errors.Is(r.err, errEnded):
		return r.err
	case r.feed.Unread() > 0:
		return errors.New("some of the input may hold games, but cannot be read")
	}
	return nil
}
