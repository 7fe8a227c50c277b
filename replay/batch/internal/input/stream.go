package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/pgntool/pgntool/pgn"
)

// patience is how long text that has arrived waits for more before it is processed.
const patience = 40 * time.Millisecond

// piece is text from a producer, or the error that ends it.
type piece struct {
	text  []byte
	lease *lease
	err   error
}

// lease gives a producer's buffer back once nobody reads from it.
type lease struct {
	users atomic.Int32
	free  func()
}

func newLease(free func()) *lease {
	l := &lease{free: free}
	l.users.Store(1)
	return l
}

func (l *lease) hold() *lease {
	l.users.Add(1)
	return l
}

func (l *lease) release() {
	if l != nil && l.users.Add(-1) == 0 {
		l.free()
	}
}

// stream is text that another goroutine reads or decodes ahead. That lets a
// consumer notice when the input stalls, and stop without waiting for it.
type stream struct {
	ctx     context.Context
	pieces  chan piece
	current piece
	after   error // an end that peek has taken from the channel
	skip    int64 // bytes to drop from the start
	fresh   bool  // text has been handed out since the last stall
}

// startStream runs produce, whose error ends the stream.
func startStream(ctx context.Context, produce func(*stream) error) *stream {
	s := &stream{ctx: ctx, pieces: make(chan piece, 32)}
	go func() {
		err := io.EOF
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("internal error: %v", cause)
			}
			s.send(piece{err: err})
		}()
		failure := produce(s)
		if errors.Is(failure, io.EOF) {
			err = errBlockCut // it must not pass for the proper end
		} else if failure != nil {
			err = failure
		}
	}()
	return s
}

func (s *stream) send(p piece) bool {
	select {
	case s.pieces <- p:
		return true
	case <-s.ctx.Done():
		return false
	}
}

// pump sends all of r, each read as soon as it returns.
func (s *stream) pump(r io.Reader) error {
	const buffers, largest = 4, 512 << 10
	free := make(chan []byte, buffers)
	for range buffers {
		free <- nil
	}
	for size := 8 << 10; ; size = min(2*size, largest) {
		var buffer []byte
		select {
		case buffer = <-free:
		case <-s.ctx.Done():
			return s.ctx.Err()
		}
		if len(buffer) < size {
			buffer = make([]byte, size)
		}
		held := newLease(func() { free <- buffer })
		for rest := buffer; len(rest) > 0; {
			n, err := r.Read(rest)
			if n > 0 && !s.send(piece{text: rest[:n], lease: held.hold()}) {
				return s.ctx.Err()
			}
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
			rest = rest[n:]
		}
		held.release()
	}
}

// await makes current hold text or an error. It reports false if timeout fires first.
func (s *stream) await(ctx context.Context, timeout <-chan time.Time) bool {
	for len(s.current.text) == 0 && s.current.err == nil {
		s.current.lease.release()
		if s.current = (piece{err: s.after}); s.after != nil {
			break
		}
		select {
		case s.current = <-s.pieces:
		case <-timeout:
			return false
		case <-ctx.Done():
			s.current.err = ctx.Err()
		}
		skipped := min(s.skip, int64(len(s.current.text)))
		s.current.text, s.skip = s.current.text[skipped:], s.skip-skipped
	}
	return true
}

func (s *stream) next(ctx context.Context, buffer []byte) (block Block, err error) {
	var timeout <-chan time.Time
	for block.Size < len(buffer) {
		if timeout == nil && s.fresh && len(s.current.text) == 0 {
			timeout = time.After(patience)
		}
		if !s.await(ctx, timeout) {
			block.State, s.fresh = pgn.Stalled, false
			break
		}
		p := &s.current
		if errors.Is(p.err, io.EOF) {
			block.State = pgn.Ended
			break
		} else if p.err != nil {
			return block, p.err
		}
		if s.fresh = true; block.Size == 0 && len(p.text) >= len(buffer) {
			text, held := p.text[:len(buffer)], p.lease.hold()
			block.Size, block.Fill = len(buffer), func() error {
				copy(buffer, text)
				held.release()
				return nil
			}
			p.text = p.text[len(buffer):]
			break
		}
		n := copy(buffer[block.Size:], p.text)
		block.Size, p.text = block.Size+n, p.text[n:]
	}
	return block, nil
}

// Read serves a stream whose text needs more decoding.
func (s *stream) Read(p []byte) (int, error) {
	s.await(s.ctx, nil)
	n := copy(p, s.current.text)
	s.current.text = s.current.text[n:]
	return n, s.current.err
}

// hasEnded reports whether peek met the proper end.
func (s *stream) hasEnded() bool { return errors.Is(s.after, io.EOF) }

// peek is the start of the text. It waits for enough to tell the format, but no
// longer than that if the producer is slow.
func (s *stream) peek() []byte {
	var head []byte
	var timeout <-chan time.Time
	for len(head) < headSize && s.await(s.ctx, timeout) && s.current.err == nil {
		if head == nil && len(s.current.text) >= headSize {
			return s.current.text[:headSize]
		}
		head, s.current.text = append(head, s.current.text...), nil
		if timeout == nil && tellsFormat(head) {
			timeout = time.After(patience)
		}
	}
	s.current.lease.release()
	s.after, s.current = s.current.err, piece{text: head, lease: newLease(func() {})}
	return head[:min(len(head), headSize)]
}
