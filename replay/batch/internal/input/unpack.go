package input

import (
	"context"
	"io"
)

// Unpack takes one layer of compression off r, if it has one.
func Unpack(ctx context.Context, r io.Reader) io.Reader {
	raw := startStream(ctx, func(s *stream) error { return s.pump(r) })
	packing := formatOf(raw.peek())
	return startStream(ctx, func(s *stream) error { return NewFeed(Config{Jobs: 1}).decompress(s, packing, raw) })
}
