package input

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/pgntool/pgntool/replay/internal/packed"
)

// openPart is the [opener] of a file or a reader.
func (f *Feed) openPart(ctx context.Context, p part) (*Origin, error) {
	source := &Origin{Name: asText(p.Name), Member: p.Member}
	if p.Games != nil {
		return f.openBuilt(source, p.Games), nil
	}
	if isUnreadableMember(source) || volumeKindOf(source.Name) != "" {
		return nil, f.refusePart(p, unreadableError(source))
	}
	if _, isFile := p.Reader.(*os.File); p.Reader != nil && !isFile {
		text := startStream(ctx, func(s *stream) error { return s.pump(countedReader{p.Reader, &f.done}) })
		return f.unwrap(ctx, source, text, 0)
	}
	file, err := f.openFile(p.File)
	if err != nil {
		return nil, named(p.Name, err)
	}
	if canReadAnywhere(p.File, file) {
		return f.openRegular(ctx, source, file, p)
	}
	widenPipe(file.File)
	text := startStream(ctx, func(s *stream) error {
		defer file.release()
		return s.pump(file)
	})
	return f.unwrap(ctx, source, text, 0)
}

// refusePart fails for a file that was named. One from a folder is skipped, and only the shard that has its start tells of it.
func (f *Feed) refusePart(p part, reason *NotPGNError) error {
	if !p.Member {
		return reason
	}
	if p.from == 0 {
		f.Skip(reason)
	}
	return nil
}

// openFile never closes a file that the caller has opened.
func (f *Feed) openFile(file File) (counted, error) {
	if borrowed, isOpen := file.Reader.(*os.File); isOpen {
		return counted{f.open.add(borrowed, func() {}), &f.done}, nil
	}
	opened, err := os.Open(file.Name)
	if err != nil {
		return counted{}, err
	}
	return counted{f.open.add(opened, func() { _ = opened.Close() }), &f.done}, nil
}

// canReadAnywhere is false for a file of size 0 too, which may be the system's, whose size says nothing.
func canReadAnywhere(file File, opened io.Seeker) bool {
	at, err := opened.Seek(0, io.SeekCurrent)
	return err == nil && at == 0 && file.IsRegular() && file.Info.Size() > 0
}

func (f *Feed) openRegular(ctx context.Context, source *Origin, file counted, p part) (*Origin, error) {
	head, err := readHead(file.File)
	if err != nil {
		return nil, named(source.Name, err)
	}
	source.head = head
	source.format = formatOf(head)
	size := p.Info.Size()
	switch {
	case packed.IsStart(head):
		return f.enterPack(ctx, source, file, p)
	case isLastVolume(source, file.File, size):
		file.release()
		return nil, f.refusePart(p, volumeError(source.Name))
	case f.isPlain(source.Name, head):
		source.Form, _ = formOf(head)
		return f.enterPlain(ctx, source, file, p)
	case p.from == 0 && p.to == size:
		return f.openWhole(ctx, source, file, size)
	case f.isEnterable(source, file.handle, head, size):
		return f.enterFrames(ctx, source, file, p)
	}
	f.Notify(fmt.Sprintf("%s cannot be entered midway, so one shard reads all of it; to spread it, repack it with pzstd, or with: pgntool clean %[1]s -o NEW.pgn.zst", source.Name))
	if p.from > 0 {
		file.release()
		return nil, nil
	}
	return f.openWhole(ctx, source, file, size)
}

// isPlain reports whether a head is text that needs no decoding as a whole.
func (f *Feed) isPlain(name string, head []byte) bool {
	return formatOf(head) == plainText && !packed.IsStart(head) && f.Encoding.streamFor(head) == nil && foreignKind(name, head) == ""
}

// openWhole reads the whole of a regular file that is not plain.
func (f *Feed) openWhole(ctx context.Context, source *Origin, file counted, size int64) (*Origin, error) {
	wrapper := source.format
	source.wasCompressed = wrapper != plainText
	if wrapper.hasDirectory() {
		return nil, f.openListed(source, wrapper, file, size, 0)
	}
	text := startStream(ctx, func(s *stream) error {
		defer file.release()
		return f.decompress(s, source.Name, wrapper, io.NewSectionReader(file, 0, size), 0)
	})
	return f.unwrap(ctx, source, text, 1)
}

// isUnreadableMember goes by the name alone.
func isUnreadableMember(source *Origin) bool {
	return source.Member && unreadableKind(source.Name) != ""
}

func unreadableError(source *Origin) *NotPGNError {
	return &NotPGNError{Name: source.Name, Kind: unreadableKind(source.Name), mayHoldGames: true}
}
