package input

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/mikelolasagasti/xz"
)

// xzStreams uses another library than the one that writes xz, whose decoder is slower and lacks the filters.
func xzStreams(r io.Reader) io.Reader {
	const largestDictionary = 3 << 29 // the most that xz writes
	in := bufio.NewReaderSize(r, compressedBuffer)
	var stream xzStream
	return &concatenated{in: in, magics: []string{xzMagic}, open: func() (_ io.Reader, err error) {
		stream.source = &xzSource{in: in}
		if stream.decoder == nil {
			stream.decoder, err = xz.NewReader(stream.source, largestDictionary)
		} else {
			err = stream.decoder.Reset(stream.source)
		}
		stream.decoder.Multistream(false)
		return stream, stream.explain(err)
	}}
}

type xzStream struct {
	source  *xzSource
	decoder *xz.Reader
}

func (x xzStream) Read(p []byte) (int, error) {
	n, err := x.decoder.Read(p)
	return n, x.explain(err)
}

func (x xzStream) explain(err error) error {
	switch {
	case errors.Is(err, xz.ErrBuf) && x.source.ended:
		return io.ErrUnexpectedEOF
	case errors.Is(err, xz.ErrOptions):
		return errMethod
	}
	return err
}

// xzSource keeps the decoder from taking what follows its stream. A read ends wherever a
// stream could, and is only lent until the next. So the decoder's look past the end stays in in.
type xzSource struct {
	in    *bufio.Reader
	lent  int
	ended bool
}

func (x *xzSource) Read(p []byte) (int, error) {
	const lastByte = 'Z' // of every stream
	_, _ = x.in.Discard(x.lent)
	x.lent = 0
	if _, err := x.in.Peek(1); err != nil {
		x.ended = errors.Is(err, io.EOF)
		return 0, err
	}
	next, _ := x.in.Peek(min(len(p), x.in.Buffered()))
	if i := bytes.IndexByte(next, lastByte); i >= 0 {
		next = next[:i+1]
	}
	x.lent = copy(p, next)
	return x.lent, nil
}
