package input

import (
	"bufio"
	"compress/bzip2"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/transform"
)

// maxLayers bounds archives and compression inside each other.
const maxLayers = 8

func (f *Feed) openPart(ctx context.Context, p part) (*Source, error) {
	source := &Source{Name: p.Name, Member: p.Member}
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
	if source.format == zipFormat {
		return nil, f.openZip(source, file, size, 0)
	}
	return f.unwrap(ctx, source, startStream(ctx, func(s *stream) error {
		defer file.release()
		return f.decompress(s, formatOf(head), io.NewSectionReader(file, 0, size))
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
		case packing == zipFormat:
			return nil, f.spoolZip(source, in, layers)
		case packing != plainText:
			source.format = packing
			in = startStream(ctx, func(s *stream) error { return f.decompressInner(s, packing, inner, depth) })
		case encoding != nil && !decoded:
			decoded = true
			in = startStream(ctx, func(s *stream) error { return s.pump(transform.NewReader(inner, encoding.NewDecoder())) })
		default:
			source.head, source.blocks = slices.Clone(head), in
			if kind := foreignKind(source.Name, head); kind != "" {
				return nil, f.refuse(source, kind, in)
			}
			return source, nil
		}
	}
}

// refuse fails for a source that is not PGN, unless it is a member, which is skipped.
func (f *Feed) refuse(source *Source, kind string, rest io.Reader) error {
	err := &NotPGNError{source.Name, kind}
	if !source.Member {
		return err
	}
	f.Skip(err)
	_, _ = io.Copy(io.Discard, rest) // so that its producer ends, and closes the file
	return nil
}

// decompressInner streams zstd inside another layer, since that may hold all of the feed's frames.
func (f *Feed) decompressInner(s *stream, packing format, r io.Reader, layers int) error {
	if packing == zstdFormat && layers > 0 {
		return s.pumpZstd(r, noLimit)
	}
	return f.decompress(s, packing, r)
}

func (f *Feed) decompress(s *stream, packing format, r io.Reader) error {
	switch packing {
	case gzipFormat:
		return s.pumpGzip(bufio.NewReaderSize(r, 64<<10))
	case zstdFormat:
		return s.pumpFrames(r, &f.frames)
	case bzip2Format:
		return s.pump(bzip2.NewReader(bufio.NewReaderSize(r, 64<<10)))
	}
	return s.pump(r)
}

func (s *stream) pumpGzip(in *bufio.Reader) error {
	members := &gzipMembers{in: in}
	if err := members.start(); err != nil {
		return err
	}
	return s.pump(members)
}

// gzipMembers reads concatenated members, and allows the zeros that tapes and some servers pad them with.
type gzipMembers struct {
	in      *bufio.Reader
	decoder gzip.Reader
}

func (g *gzipMembers) start() error {
	err := g.decoder.Reset(g.in)
	g.decoder.Multistream(false)
	if errors.Is(err, io.EOF) {
		return io.ErrUnexpectedEOF
	}
	return err
}

func (g *gzipMembers) Read(p []byte) (int, error) {
	n, err := g.decoder.Read(p)
	if !errors.Is(err, io.EOF) {
		return n, err
	} else if n > 0 {
		return n, nil // deliver it before waiting for another member
	}
	for {
		next, err := g.in.Peek(1)
		if err != nil {
			return 0, err
		} else if next[0] != 0 {
			return 0, g.start()
		}
		_, _ = g.in.Discard(1) // it is buffered
	}
}
