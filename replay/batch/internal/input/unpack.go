package input

import (
	"cmp"
	"context"
	"fmt"
	"io"
)

// Unpack takes one layer of compression off r, if it has one.
func Unpack(ctx context.Context, r io.Reader) io.Reader {
	raw := startStream(ctx, func(s *stream) error { return s.pump(r) })
	packing := formatOf(raw.peek())
	return startStream(ctx, func(s *stream) error {
		// Nobody could be warned of bytes after the end, so they are an error.
		var trailing error
		notify := func(string) { trailing = fmt.Errorf("other bytes follow the %v data", packing) }
		err := NewFeed(Config{Jobs: 1, Notify: notify}).decompress(s, "", packing, raw)
		return cmp.Or(err, trailing)
	})
}
