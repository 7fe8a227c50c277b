package input

import (
	"cmp"
	"context"
	"errors"
	"io"
	"sync/atomic"

	"github.com/pgntool/pgntool/replay/batch/tempfile"
)

// A member is a file in an archive.
type member struct {
	name string
	open func() (io.ReadCloser, error)
}

func isWanted(name string) bool {
	fromPipe := name == "" || name == "-" // as 7z and zip call what they were piped
	return fromPipe || mayHoldGames(name) && !isHidden(name)
}

// archive hands out its members one after the other. It belongs to the feed's stack.
type archive struct {
	feed   *Feed
	source *Origin
	format format
	layers int
	// next yields the members that may hold games, then [io.EOF].
	next    func() (member, error)
	release func()

	found bool
	// finish waits until the member before has let go of the archive.
	finish func()
}

func (a *archive) push() { a.feed.pending = append(a.feed.pending, a.openNext) }

// listed makes the next of an archive that has a directory. It ends in the given error.
func listed(members []member, end error) func() (member, error) {
	return func() (member, error) {
		if len(members) == 0 {
			return member{}, end
		}
		m := members[0]
		members = members[1:]
		return m, nil
	}
}

func (a *archive) openNext(ctx context.Context) (*Origin, error) {
	if a.finish != nil {
		a.finish()
	}
	m, err := a.next()
	if err != nil {
		a.release()
		return a.end(err)
	}
	a.found = true
	a.push()
	source := a.source.member(m.name)
	source.format = a.format
	if isUnreadableMember(source) {
		a.feed.Skip(unreadableError(source))
		return nil, nil
	}
	ctx, stop := context.WithCancel(ctx)
	done := make(chan struct{})
	a.finish = func() {
		stop()
		<-done
	}
	text := startStream(ctx, func(s *stream) error {
		defer close(done)
		r, err := m.open()
		if err != nil {
			return err
		}
		defer func() { _ = r.Close() }()
		return s.pump(r)
	})
	return a.feed.unwrap(ctx, source, text, a.layers+1)
}

func (a *archive) end(err error) (*Origin, error) {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return &Origin{Name: a.source.Name, Member: true, format: a.format, stretches: cutShort{}}, nil
	case !errors.Is(err, io.EOF):
		return nil, describe(a.source.Name, a.format, err)
	case a.found:
		return nil, nil
	}
	empty := &NotPGNError{Name: a.source.Name, Kind: "an archive with no *.pgn file in it, nor any other with games"}
	if !a.source.Member {
		return nil, empty
	}
	a.feed.Skip(empty)
	return nil, nil
}

// cutShort is the lost rest of an archive, which marks the input as truncated.
type cutShort struct{}

func (cutShort) next(context.Context, []byte) (Stretch, error) { return Stretch{}, io.ErrUnexpectedEOF }

// openListed puts a zip or 7z archive on the stack.
func (f *Feed) openListed(source *Origin, wrapper format, file counted, size int64, layers int) (err error) {
	a := &archive{feed: f, source: source, format: wrapper, layers: layers, release: file.release}
	if wrapper == zipFormat {
		a.next, err = f.listZip(source.Name, file, size)
	} else {
		a.next, err = f.list7z(source.Name, file, size)
	}
	if err == nil {
		a.push()
	}
	return err
}

// spool copies a zip or 7z archive that arrives as a stream to a temporary file, since its directory comes last.
func (f *Feed) spool(source *Origin, wrapper format, in io.Reader, layers int) error {
	spool, err := tempfile.New(f.TempDir)
	if err != nil {
		return named(source.Name, err)
	}
	size, err := f.copyArchive(spool, source, in)
	copied, notRewound := spool.Rewound()
	if err := cmp.Or(err, named(source.Name, notRewound)); err != nil {
		spool.Close()
		return err
	}
	file := f.open.add(copied, spool.Close)
	return f.openListed(source, wrapper, counted{file, new(atomic.Int64)}, size, layers)
}

// copyArchive accepts a stream that stops early, if that is allowed.
func (f *Feed) copyArchive(to io.Writer, source *Origin, in io.Reader) (int64, error) {
	size, err := io.Copy(to, in)
	if !errors.Is(err, io.ErrUnexpectedEOF) || !f.AllowTruncated {
		return size, describe(source.Name, source.format, err)
	}
	f.pending = append(f.pending, func(context.Context) (*Origin, error) {
		return &Origin{Name: source.Name, Member: true, stretches: cutShort{}}, nil
	})
	return size, nil
}
