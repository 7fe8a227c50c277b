package textfile

import (
	"bufio"
	"compress/bzip2"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
)

// decompressed undoes each compression that pgntool can write.
func decompressed(in *bufio.Reader) (io.Reader, error) {
	starts := func(magic string) bool {
		head, _ := in.Peek(len(magic)) // an error comes again
		return string(head) == magic
	}
	switch {
	case starts("\x1F\x8B"):
		return gzip.NewReader(in)
	case starts("\x28\xB5\x2F\xFD"), starts("\x50\x2A\x4D\x18"): // the second is pzstd's
		return zstd.NewReader(in, zstd.WithDecoderConcurrency(1)) // with no goroutine, it needs no Close
	case starts("BZh"):
		return bzip2.NewReader(in), nil
	case starts("\xFD7zXZ\x00"):
		return xz.NewReader(in, xz.DefaultDictMax)
	}
	return in, nil
}
