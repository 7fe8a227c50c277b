package packed

import (
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/zstd"
)

// smallStream is the size from which a stream has a frame of its own. Smaller ones share the directory's.
const smallStream = 256

// streamWriter makes a block's body of its streams.
type streamWriter struct {
	// quick looks less hard for repeats.
	thorough, quick   *zstd.Encoder
	directory, frames []byte
	spare             []byte
}

func (w *streamWriter) reset() (err error) {
	w.directory, w.frames = w.directory[:0], w.frames[:0]
	if w.thorough != nil {
		return nil
	}
	if w.quick, err = newEncoder(zstd.SpeedFastest); err == nil {
		w.thorough, err = newEncoder(zstd.SpeedDefault)
	}
	return err
}

func newEncoder(level zstd.EncoderLevel) (*zstd.Encoder, error) {
	return zstd.NewWriter(nil, zstd.WithEncoderLevel(level), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(blockBytes),
		zstd.WithEncoderCRC(false), zstd.WithAllLitEntropyCompression(true), zstd.WithLowerEncoderMem(true))
}

func (w *streamWriter) add(stream []byte) { w.addWith(w.quick, stream) }

// addText is for a stream in which short runs repeat.
func (w *streamWriter) addText(stream []byte) { w.addWith(w.thorough, stream) }

func (w *streamWriter) addWith(encoder *zstd.Encoder, stream []byte) {
	if len(stream) < smallStream {
		w.directory = appendSized(w.directory, stream)
		return
	}
	stored := w.stored(encoder, stream)
	w.directory = appendNumber(appendNumber(w.directory, len(stream)), len(stored))
	w.frames = append(w.frames, stored...)
}

// stored is a frame, or the stream itself if that is no larger. It is valid until the next call.
func (w *streamWriter) stored(encoder *zstd.Encoder, stream []byte) []byte {
	w.spare = encoder.EncodeAll(stream, w.spare[:0])
	if len(w.spare) >= len(stream) {
		return stream
	}
	return w.spare
}

func (w *streamWriter) appendBody(dst []byte) []byte {
	dst = appendNumber(dst, len(w.directory))
	dst = appendSized(dst, w.stored(w.thorough, w.directory))
	return append(dst, w.frames...)
}

// stream is one of a block that is read.
type stream struct {
	stored []byte
	size   int
	// room is where it is unpacked to, unless it is stored as it is.
	room []byte
}

// spareRoom lets zstd copy in whole words.
const spareRoom = 32

var zstdDecoders = sync.Pool{New: func() any {
	decoder, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderLowmem(true)) // which are valid
	return decoder
}}

// unpack must be called only once.
func (s *stream) unpack() ([]byte, error) {
	if len(s.stored) == s.size {
		return s.stored, nil
	}
	decoder := zstdDecoders.Get().(*zstd.Decoder)
	defer zstdDecoders.Put(decoder)
	data, err := decoder.DecodeAll(s.stored, s.room[:0])
	if err != nil || len(data) != s.size {
		return nil, errMalformed
	}
	return data, nil
}

// unpackExactly is for a stream that must have some size.
func (s *stream) unpackExactly(size int) ([]byte, error) {
	if s.size != size {
		return nil, errMalformed
	}
	return s.unpack()
}

// directory is the streams of a block that is read.
type directory struct {
	streams []stream
	// rest is those that no part of the block has claimed yet.
	rest           []stream
	listing, arena []byte
}

// mostStreams is more than the format has a use for.
const mostStreams = 1024

func (d *directory) parse(body []byte) error {
	frames := reader{rest: body}
	own := stream{size: frames.number(), stored: frames.sized()}
	if own.size > mostStreams*2*smallStream {
		return errMalformed
	}
	d.listing = resized(d.listing, own.size+spareRoom)
	own.room = d.listing
	listing, err := own.unpack()
	if err != nil {
		return err
	}
	d.streams = d.streams[:0]
	total := 0
	entries := reader{rest: listing}
	for len(entries.rest) > 0 && len(d.streams) < mostStreams && total <= mostBytes {
		s := stream{size: entries.number()}
		if s.size < smallStream {
			s.stored = entries.take(s.size)
		} else {
			s.stored = frames.take(entries.number())
		}
		total += min(s.size, mostBytes+1)
		d.streams = append(d.streams, s)
	}
	if entries.isBroken || frames.isBroken || total > mostBytes || len(entries.rest)+len(frames.rest) > 0 {
		return errMalformed
	}
	d.shareRoom(total)
	return nil
}

func (d *directory) shareRoom(total int) {
	d.arena = resized(d.arena, total+spareRoom*len(d.streams))
	free := d.arena
	for i := range d.streams {
		size := d.streams[i].size + spareRoom
		d.streams[i].room = free[:size:size]
		free = free[size:]
	}
	d.rest = d.streams
}

// missingStream fails to unpack.
var missingStream = stream{size: 1}

// claim takes the next stream.
func (d *directory) claim() *stream {
	if len(d.rest) == 0 {
		return &missingStream
	}
	next := &d.rest[0]
	d.rest = d.rest[1:]
	return next
}

// lazy is a part of a block that is prepared by the first goroutine to need it.
type lazy struct {
	once sync.Once
	err  error
	// isReady lets a caller that runs for each game spare the call of do.
	isReady atomic.Bool
}

func (l *lazy) do(prepare func() error) error {
	l.once.Do(func() {
		l.err = prepare()
		l.isReady.Store(l.err == nil)
	})
	return l.err
}
