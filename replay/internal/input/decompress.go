package input

import (
	"bufio"
	"io"
	"os"

	"github.com/klauspost/compress/gzip"

	"github.com/pgntool/pgntool/replay/internal/input/bzip2"
)

// compressedBuffer is how much of a compressed input is read at a time.
const compressedBuffer = 64 << 10

// Decompress gives read a file's bytes, less one layer of compression. It knows nothing of PGN or of archives.
func Decompress(file File, read func(io.Reader) error) (err error) {
	defer func() { err = named(file.Name, err) }()
	if file.Reader == nil {
		opened, err := os.Open(file.Name)
		if err != nil {
			return err
		}
		defer func() { _ = opened.Close() }()
		file.Reader = opened
	}
	in := bufio.NewReader(file.Reader)
	head, _ := in.Peek(longestMagic) // an error comes again
	decoder, err := newDecoder(formatOf(head), in, 1)
	if err != nil {
		return err
	}
	defer func() { _ = decoder.Close() }()
	return read(decoder)
}

// newDecoder lets any other format than a compression through as it is.
func newDecoder(wrapper format, r io.Reader, jobs int) (io.ReadCloser, error) {
	switch wrapper {
	case gzipFormat:
		return io.NopCloser(gzipStreams(r)), nil
	case xzFormat:
		return io.NopCloser(xzStreams(r)), nil
	case bzip2Format:
		return bzip2.NewReader(r, jobs), nil
	case zstdFormat:
		return newZstdReader(r)
	}
	return io.NopCloser(r), nil
}

// decompress sends the text of r, which lies inside so many layers.
func (f *Feed) decompress(s *stream, name string, wrapper format, r io.Reader, layers int) error {
	if wrapper == zstdFormat && layers == 0 { // further in, the layer around it may hold all of the feed's frames
		return f.excuseTrailing(name, wrapper, s.pumpFrames(r, &f.frames))
	}
	decoder, err := newDecoder(wrapper, r, f.Jobs)
	if err != nil {
		return err
	}
	defer func() { _ = decoder.Close() }()
	return f.excuseTrailing(name, wrapper, s.pump(decoder))
}

func gzipStreams(r io.Reader) io.Reader {
	in := bufio.NewReaderSize(r, compressedBuffer)
	var decoder gzip.Reader
	return &concatenated{in: in, magics: []string{gzipMagic + "\x08"}, open: func() (io.Reader, error) {
		err := decoder.Reset(in)
		decoder.Multistream(false)
		return &decoder, err
	}}
}
