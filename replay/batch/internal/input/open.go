package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/text/transform"
)

// maxLayers bounds archives and compression inside each other.
const maxLayers = 8

func (f *Feed) openPart(ctx context.Context, p part) (*Source, error) {
	source := &Source{Name: p.Name, Member: p.Member}
	if p.from > 0 && p.Member && unreadableKind(p.Name) != "" || p.from == 0 && f.skipsByName(source) {
		return nil, nil // the shard that has its start tells of it
	}
	opened, borrowed := p.Reader.(*os.File)
	if p.Reader == nil {
		var err error
		if opened, err = os.Open(p.Name); err != nil {
			return nil, named(p.Name, err)
		}
	} else if !borrowed {
		return f.unwrap(ctx, source, startStream(ctx, func(s *stream) error { return s.pump(countedReader{p.Reader, &f.done}) }), 0)
	}
	file := counted{f.open.add(opened, func() {
		if !borrowed {
			_ = opened.Close() // it was only read
		}
	}), &f.done}
	// Files of size 0 may be the system's, whose size says nothing.
	if at, err := opened.Seek(0, io.SeekCurrent); !p.IsRegular() || p.Info.Size() == 0 || err != nil || at != 0 {
		widenPipe(opened)
		return f.unwrap(ctx, source, startStream(ctx, func(s *stream) error {
			defer file.release()
			return s.pump(file)
		}), 0)
	}
	head, err := readHead(opened)
	if err != nil {
		return nil, named(source.Name, err)
	}
	size := p.Info.Size()
	source.head, source.format = head, formatOf(head)
	plain := source.format == plainText && f.Encoding.streamFor(head) == nil && foreignKind(source.Name, head) == ""
	switch whole := p.from == 0 && p.to == size; {
	case plain:
		return f.enterPlain(source, file, p)
	case !whole && f.isEnterable(file.handle, head, size):
		return f.enterFrames(ctx, source, file, p)
	case !whole:
		f.Notify(fmt.Sprintf("%s cannot be entered midway, so one shard reads all of it; to spread it, repack it with pzstd, or with: pgntool clean %[1]s -o NEW.pgn.zst", source.Name))
		if p.from > 0 {
			file.release()
			return nil, nil
		}
	}
	packing := source.format
	source.unpacked = packing != plainText
	if packing.hasDirectory() {
		return nil, f.openListed(source, packing, file, size, 0)
	}
	return f.unwrap(ctx, source, startStream(ctx, func(s *stream) error {
		defer file.release()
		return f.decompress(s, source.Name, packing, io.NewSectionReader(file, 0, size), 0)
	}), 1)
}

// unwrap takes off layers of compression and encoding until text is left.
func (f *Feed) unwrap(ctx context.Context, source *Source, in *stream, layers int) (*Source, error) {
	for decoded := false; ; layers++ {
		head, inner, depth := in.peek(), in, layers
		packing, encoding := formatOf(head), f.Encoding.streamFor(head)
		switch {
		case layers > maxLayers:
			return nil, fmt.Errorf("%s: archives are nested more than %d deep", source.Name, maxLayers)
		case packing.hasDirectory():
			return nil, f.spool(source, packing, in, layers)
		case packing == tarFormat:
			f.openTar(source, in, layers)
			return nil, nil
		case packing != plainText:
			source.format = packing
			source.unpacked = true
			in = startStream(ctx, func(s *stream) error { return f.decompress(s, source.Name, packing, inner, depth) })
		case encoding != nil && !decoded:
			decoded = true
			in = startStream(ctx, func(s *stream) error { return s.pump(transform.NewReader(inner, encoding.NewDecoder())) })
		default:
			source.head, source.blocks = slices.Clone(head), in
			kind := foreignKind(source.Name, head)
			if len(head) == 0 && in.hasEnded() && source.Member && !source.unpacked && isPackedName(source.Name) {
				kind = "an empty file"
			}
			if kind != "" {
				return nil, f.refuse(source, kind, in)
			}
			return source, nil
		}
	}
}

// refuse fails for a source that is not PGN, unless it is a member, which is skipped.
func (f *Feed) refuse(source *Source, kind string, rest io.Reader) error {
	reason := source.notPGN(kind)
	if !source.Member {
		return reason
	}
	_, err := io.Copy(io.Discard, rest) // so that its producer ends, and closes the file
	if err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		return describe(source.Name, source.format, err) // damage made it look foreign
	}
	f.Skip(reason)
	return nil
}

// skipsByName skips a member that its name shows to be unreadable, and reports whether it did.
func (f *Feed) skipsByName(source *Source) bool {
	kind := unreadableKind(source.Name)
	if !source.Member || kind == "" {
		return false
	}
	f.Skip(&NotPGNError{Name: source.Name, Kind: kind, mayHoldGames: true})
	return true
}
