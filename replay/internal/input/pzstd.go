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

	"github.com/pgntool/pgntool/replay/batch/ordered"
)

const (
	// pzstd puts before each frame a skippable frame that holds its compressed size.
	frameHeader     = "\x50\x2A\x4D\x18\x04\x00\x00\x00"
	frameHeaderSize = len(frameHeader) + 4
	// largestFrame is the most that is decoded in one piece. Lichess's frames hold
	// 32 MiB; a larger one is streamed.
	largestFrame = 33 << 20
	// mostFrames caps the frames in flight, and so the memory, whatever the cores.
	mostFrames = 24
)

// frameSize is the compressed size that a pzstd header gives.
func frameSize(header []byte) (size int64, ok bool) {
	if len(header) < frameHeaderSize || !bytes.HasPrefix(header, []byte(frameHeader)) {
		return 0, false
	}
	return int64(binary.LittleEndian.Uint32(header[len(frameHeader):])), true
}

type frame struct {
	compressed, text []byte // compressed starts with the header
	whole            bool   // all of it was read
	err              error
}

// frameStore has the memory for frames, which all the files of a feed share.
type frameStore struct {
	free    chan *frame
	decoder func() (*zstd.Decoder, error)
}

func (s *frameStore) init(jobs int) {
	count := min(jobs+1, mostFrames)
	s.free = make(chan *frame, count)
	for range count {
		s.free <- &frame{}
	}
	s.decoder = sync.OnceValues(func() (*zstd.Decoder, error) {
		return zstd.NewReader(nil, zstd.WithDecoderConcurrency(count), zstd.WithDecodeAllCapLimit(true))
	})
}

// pumpFrames decodes pzstd frames side by side. From the first that is damaged, too
// large or not what its header says, it decodes all the rest as one stream.
func (s *stream) pumpFrames(r io.Reader, frames *frameStore) error {
	in := bufio.NewReaderSize(r, compressedBuffer)
	unsent, err := s.sendFrames(in, frames)
	defer func() {
		for _, f := range unsent {
			frames.free <- f
		}
	}()
	if err := cmp.Or(err, s.ctx.Err()); err != nil {
		return err
	}
	if _, err := in.Peek(1); unsent == nil && errors.Is(err, io.EOF) {
		return nil
	}
	var rest []io.Reader
	for _, f := range unsent {
		rest = append(rest, bytes.NewReader(f.compressed))
	}
	err = s.pumpZstd(io.MultiReader(append(rest, in)...), noLimit)
	if err == nil && unsent != nil && unsent[len(unsent)-1].isCutAfterHeader() {
		return io.ErrUnexpectedEOF // a header is a whole skippable frame, so the decoder misses nothing
	}
	return err
}

// sendFrames sends frames for as long as they decode, and returns those that it has read beyond that.
func (s *stream) sendFrames(in *bufio.Reader, frames *frameStore) (unsent []*frame, err error) {
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	decode := func(task **frame) error {
		(*task).decode(frames)
		return nil
	}
	send := func(task **frame) error {
		f := *task
		if f.whole && f.err == nil && unsent == nil {
			s.send(piece{text: f.text, lease: newLease(func() { frames.free <- f })})
		} else {
			stop()
			unsent = append(unsent, f)
		}
		return nil
	}
	pool := ordered.NewPool(cap(frames.free), decode, send)
	for more := true; more; {
		task, err := pool.Next()
		if err != nil {
			break
		}
		*task = frames.readNext(ctx, in)
		if *task == nil {
			break
		}
		more = (*task).whole
		pool.Start()
	}
	err = pool.Wait()
	return unsent, err
}

// readNext is nil unless a header comes next. It reports no error, since whoever reads on meets the same.
func (s *frameStore) readNext(ctx context.Context, in *bufio.Reader) *frame {
	header, _ := in.Peek(frameHeaderSize)
	size, ok := frameSize(header)
	if !ok || size > largestFrame {
		return nil
	}
	select {
	case f := <-s.free:
		f.read(in, frameHeaderSize+int(size))
		return f
	case <-ctx.Done():
		return nil
	}
}

func (f *frame) read(in io.Reader, size int) {
	f.compressed = slices.Grow(f.compressed[:0], size)[:size]
	n, err := io.ReadFull(in, f.compressed)
	f.compressed = f.compressed[:n]
	f.whole = err == nil
}

func (f *frame) isCutAfterHeader() bool { return !f.whole && len(f.compressed) == frameHeaderSize }

func (f *frame) decode(frames *frameStore) {
	decoder, err := frames.decoder()
	if err != nil {
		f.err = err
		return
	}
	size := largestFrame
	var header zstd.Header
	if header.Decode(f.compressed[frameHeaderSize:]) == nil && header.HasFCS {
		const slack = 1 << 10 // lets the decoder use its wide copies up to the end
		size = int(min(header.FrameContentSize, largestFrame)) + slack
	}
	if cap(f.text) < size {
		f.text = make([]byte, 0, size)
		useHugePages(f.text[:size])
	}
	text, err := decoder.DecodeAll(f.compressed, f.text[:0])
	f.err = err
	if err == nil {
		f.text = text
	}
}
