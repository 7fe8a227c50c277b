package input

import (
	"context"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Unicode reads text in UTF-8, or in the form that its byte order mark names.
func Unicode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// ReadText gives read the text of a file that is not PGN, decompressed if it must be. Its errors name the file.
func ReadText(ctx context.Context, path string, read func(io.Reader) error) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	file, name := os.Stdin, File{Path: path}.Name()
	if path != Stdin {
		var err error
		if file, err = os.Open(path); err != nil {
			return named(name, err)
		}
		defer func() { _ = file.Close() }()
	}
	raw := startStream(ctx, func(s *stream) error { return s.pump(file) })
	packing := formatOf(raw.peek())
	text := startStream(ctx, func(s *stream) error { return NewFeed(Config{Jobs: 1}).decompress(s, packing, raw) })
	return named(name, read(Unicode(text)))
}
