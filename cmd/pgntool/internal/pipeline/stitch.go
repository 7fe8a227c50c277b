package pipeline

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/input"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// headroom is the space before a worker's block, where the unfinished game from the
// block before is put. The block itself then need not be copied.
const headroom = 64 << 10

// stitcher makes chunks of whole games from blocks, and learns each file's language.
type stitcher struct {
	source *input.Source
	cutter pgn.Cutter
	carry  []byte // the text after the last cut

	detector replay.Detector
	decided  bool
	// held is the chunks that wait for the file's language, and blocked is set if one must.
	held    []pgn.Chunk
	blocked bool
}

// stitch gives the task its chunks. The task's block is in buffer, after the headroom.
func (s *stitcher) stitch(job *Job, t *task, buffer []byte) error {
	first, state := t.block.Source != s.source, t.block.State
	if first {
		if err := s.begin(job, t.block.Source); err != nil {
			return err
		}
	}
	if state == pgn.Stalled && job.Patient {
		state = pgn.Flowing
	}
	chunk := s.cut(buffer[:headroom+t.block.Size], state)
	switch {
	case s.decided:
		t.chunks = append(t.chunks, chunk)
	case first && state >= pgn.Ended:
		t.chunks, t.detect = append(t.chunks, chunk), true
	default:
		s.blocked = s.detector.Add(chunk) || s.blocked
		if s.decided = s.detector.Done(); s.decided || state == pgn.Stalled && !s.blocked {
			t.chunks, s.held = append(append(t.chunks, s.held...), chunk), nil
		} else if len(chunk.Text) > 0 {
			chunk.Text = bytes.Clone(chunk.Text)
			s.held = append(s.held, chunk)
		}
	}
	t.language = s.detector.Language()
	return nil
}

func (s *stitcher) begin(job *Job, source *input.Source) error {
	s.source, s.carry, s.held, s.blocked = source, s.carry[:0], nil, false
	s.cutter.Reset()
	s.detector.Reset()
	s.detector.Decode = job.Feed.Encoding.Decode
	if s.decided = job.Replay.Language != nil; s.decided || source.Head == nil {
		return nil
	}
	// A shard takes the language from the start of the file, as the other shards do.
	head, err := source.Head()
	if err != nil {
		return err
	}
	defer func() { _ = head.Close() }()
	_, err = s.detector.AddStream(head)
	s.decided = true
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable && !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s: %w", source.Name, err)
	}
	return nil // damage is reported by the shard that it lies in
}

func (s *stitcher) cut(buffer []byte, state pgn.State) pgn.Chunk {
	if len(s.carry) <= headroom {
		text := buffer[headroom-len(s.carry):]
		copy(text, s.carry)
		chunk := s.cutter.Cut(text, state)
		s.carry = append(s.carry[:0], text[len(chunk.Text):]...)
		return chunk
	}
	// A long game gathers in the carry, which then becomes the chunk.
	s.carry = append(s.carry, buffer[headroom:]...)
	chunk := s.cutter.Cut(s.carry, state)
	if len(chunk.Text) > 0 {
		s.carry = s.carry[len(chunk.Text):]
		if len(s.carry) <= headroom {
			s.carry = bytes.Clone(s.carry)
		}
	}
	return chunk
}
