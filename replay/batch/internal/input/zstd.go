package input

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

const (
	// pzstd puts before each frame a skippable frame that holds its packed size.
	frameHeader     = "\x50\x2A\x4D\x18\x04\x00\x00\x00"
	frameHeaderSize = len(frameHeader) + 4
	// largestFrame is the most that is decoded in one piece. Lichess's frames hold
	// 32 MiB; a larger one is streamed.
	largestFrame = 33 << 20
	// mostFrames caps the frames in flight, and so the memory, whatever the cores.
	mostFrames = 24
	// largestWindow admits zstd --long=31.
	largestWindow = 1 << 31
)

// frameSize is the packed size that a pzstd header gives.
func frameSize(header []byte) (size int64, ok bool) {
	if len(header) < frameHeaderSize || !bytes.HasPrefix(header, []byte(frameHeader)) {
		return 0, false
	}
	return int64(binary.LittleEndian.Uint32(header[len(frameHeader):])), true
}

// newZstdReader decodes frames one after another, in the caller's goroutine.
func newZstdReader(r io.Reader) (io.ReadCloser, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderMaxWindow(largestWindow), zstd.WithDecoderConcurrency(1), zstd.WithDecoderLowmem(false))
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{zstdStreams(r, decoder), decoder.IOReadCloser()}, nil
}

func (s *stream) pumpZstd(r io.Reader, limit int64) error {
	decoder, err := newZstdReader(r)
	if err != nil {
		return err
	}
	defer func() { _ = decoder.Close() }()
	return s.pump(io.LimitReader(decoder, limit))
}

var errBlockCut = errors.New("a block ends too early")

const noLimit = 1<<63 - 1

type frame struct {
	packed, text []byte // packed starts with the header
	whole        bool   // all of it was read
	err          error
	decoded      chan struct{}
}

type framePool struct {
	free    chan *frame
	decoder func() (*zstd.Decoder, error)
}

func (p *framePool) init(jobs int) {
	count := min(jobs+1, mostFrames)
	p.free = make(chan *frame, count)
	for range count {
		p.free <- &frame{}
	}
	p.decoder = sync.OnceValues(func() (*zstd.Decoder, error) {
		return zstd.NewReader(nil, zstd.WithDecoderConcurrency(count), zstd.WithDecodeAllCapLimit(true))
	})
}

// pumpFrames decodes pzstd frames side by side. From the first that is damaged, too
// large or not what its header says, it decodes all the rest as one stream.
func (s *stream) pumpFrames(r io.Reader, pool *framePool) error {
	in := bufio.NewReaderSize(r, 64<<10)
	queue := make(chan *frame, cap(pool.free))
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	var readErr error
	go func() {
		defer close(queue)
		readErr = readFrames(ctx, in, pool, queue)
	}()
	var rest []io.Reader
	var held []*frame
	defer func() {
		for _, f := range held {
			pool.free <- f
		}
	}()
	cutAtHeader := false
	for f := range queue {
		if <-f.decoded; f.whole && f.err == nil && rest == nil {
			s.send(piece{text: f.text, lease: newLease(func() { pool.free <- f })})
			continue
		}
		stop()
		rest, cutAtHeader = append(rest, bytes.NewReader(f.packed)), !f.whole && len(f.packed) == frameHeaderSize
		held = append(held, f)
	}
	if err := cmp.Or(readErr, s.ctx.Err()); err != nil {
		return err
	}
	if _, err := in.Peek(1); rest == nil && errors.Is(err, io.EOF) {
		return nil
	}
	err := s.pumpZstd(io.MultiReader(append(rest, in)...), noLimit)
	if err == nil && cutAtHeader {
		return io.ErrUnexpectedEOF
	}
	return err
}

func readFrames(ctx context.Context, in *bufio.Reader, pool *framePool, queue chan<- *frame) error {
	for {
		header, _ := in.Peek(frameHeaderSize) // whoever reads on meets the same end
		size, ok := frameSize(header)
		if !ok || size > largestFrame {
			return nil
		}
		var f *frame
		select {
		case f = <-pool.free:
		case <-ctx.Done():
			return nil
		}
		f.packed = slices.Grow(f.packed[:0], frameHeaderSize+int(size))[:frameHeaderSize+int(size)]
		n, err := io.ReadFull(in, f.packed)
		f.packed, f.whole, f.decoded = f.packed[:n], err == nil, make(chan struct{})
		go f.decode(pool)
		if queue <- f; err != nil {
			return nil // whoever reads on meets the same end
		}
	}
}

func (f *frame) decode(pool *framePool) {
	defer close(f.decoded)
	var decoder *zstd.Decoder
	if decoder, f.err = pool.decoder(); f.err != nil {
		return
	}
	size := largestFrame
	var header zstd.Header
	if header.Decode(f.packed[frameHeaderSize:]) == nil && header.HasFCS {
		const slack = 1 << 10 // lets the decoder use its wide copies up to the end
		size = int(min(header.FrameContentSize, largestFrame)) + slack
	}
	if cap(f.text) < size {
		f.text = make([]byte, 0, size)
	}
	text, err := decoder.DecodeAll(f.packed, f.text[:0])
	if f.err = err; err == nil {
		f.text = text
	}
}
