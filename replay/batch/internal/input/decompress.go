package input

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/mikelolasagasti/xz"

	"github.com/pgntool/pgntool/replay/batch/internal/bzip2"
)

// decompressInner streams zstd inside another layer, since that may hold all of the feed's frames.
func (f *Feed) decompressInner(s *stream, name string, packing format, r io.Reader, layers int) error {
	if packing == zstdFormat && layers > 0 {
		return s.pumpZstd(r, noLimit)
	}
	return f.decompress(s, name, packing, r)
}

// decompress sends the text of r. Any other format than a compression goes through as it is.
func (f *Feed) decompress(s *stream, name string, packing format, r io.Reader) error {
	switch packing {
	case gzipFormat:
		return f.pumpGzip(s, name, bufio.NewReaderSize(r, 64<<10))
	case zstdFormat:
		return s.pumpFrames(r, &f.frames)
	case bzip2Format:
		return f.pumpBzip2(s, name, r)
	case xzFormat:
		return s.pumpXz(r)
	}
	return s.pump(r)
}

// ignoreTrailing warns of bytes after a whole stream. Tapes and some servers pad with zeros, which need no warning.
func (f *Feed) ignoreTrailing(name string, packing format, start []byte) {
	start = bytes.TrimLeft(start, "\x00")
	if len(start) == 0 {
		return
	}
	if hasTag(start) || formatOf(start) != plainText {
		f.unread.Add(1)
		f.Notify(fmt.Sprintf("%s: warning: the bytes after the end of the %v data are ignored, although they seem to hold more games", name, packing))
		return
	}
	f.Notify(fmt.Sprintf("%s: warning: the bytes after the end of the %v data are ignored", name, packing))
}

// skipAny drops the next bytes that are among these, and returns the first of them that is not zero.
// At the end of the input its error is [io.EOF].
func skipAny(in *bufio.Reader, these string) (skipped []byte, err error) {
	for {
		c, err := in.ReadByte()
		if err != nil {
			return skipped, err
		}
		if strings.IndexByte(these, c) < 0 {
			return skipped, in.UnreadByte()
		}
		if c != 0 && skipped == nil {
			skipped = []byte{c}
		}
	}
}

func (f *Feed) pumpBzip2(s *stream, name string, r io.Reader) error {
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	err := s.pump(bzip2.NewReader(ctx, r, f.Jobs))
	if trailing, ok := errors.AsType[*bzip2.TrailingError](err); ok {
		f.ignoreTrailing(name, bzip2Format, trailing.Start)
		return nil
	}
	return err
}

func (s *stream) pumpXz(r io.Reader) error {
	const largestDictionary = 3 << 29 // the most that xz writes
	in := &watched{Reader: r}
	decoder, err := xz.NewReader(in, largestDictionary)
	if err == nil {
		err = s.pump(decoder)
	}
	switch {
	case errors.Is(err, xz.ErrBuf) && in.ended:
		return io.ErrUnexpectedEOF
	case errors.Is(err, xz.ErrOptions):
		return errMethod
	}
	return err
}

func (f *Feed) pumpGzip(s *stream, name string, in *bufio.Reader) error {
	members := &gzipMembers{in: in}
	if err := members.start(); err != nil {
		return err
	}
	if err := s.pump(members); err != nil {
		return err
	}
	f.ignoreTrailing(name, gzipFormat, members.trailing)
	_, err := io.Copy(io.Discard, in) // its writer must not find the pipe closed
	return err
}

// gzipMembers reads concatenated members, with any padding between them.
type gzipMembers struct {
	in       *bufio.Reader
	decoder  gzip.Reader
	trailing []byte // the start of what follows the last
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
	switch {
	case !errors.Is(err, io.EOF):
		return n, err
	case n > 0:
		return n, nil // deliver it before waiting for another member
	}
	return 0, g.startNext()
}

func (g *gzipMembers) startNext() error {
	const magic = "\x1F\x8B\x08"
	padding, err := skipAny(g.in, "\x00 \t\r\n")
	if err != nil {
		g.trailing = padding
		return err
	}
	next, _ := g.in.Peek(len(magic)) // an error comes again
	if strings.HasPrefix(magic, string(next)) {
		return g.start()
	}
	next, _ = g.in.Peek(headSize)
	if bytes.Contains(next, []byte(magic)) || differsInOneByte(next, magic) {
		return gzip.ErrHeader // more members follow, which must not be lost
	}
	g.trailing = bytes.Clone(next)
	return io.EOF
}

func differsInOneByte(text []byte, magic string) bool {
	same := 0
	for i := range min(len(text), len(magic)) {
		if text[i] == magic[i] {
			same++
		}
	}
	return same == len(magic)-1
}
