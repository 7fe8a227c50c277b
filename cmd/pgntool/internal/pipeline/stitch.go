package pipeline

import (
	"bytes"
	"errors"
	"fmt"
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
	// free and then blocked are the chunks that wait for the file's language. Only the latter must.
	free, blocked []pgn.Chunk
}

// stitch gives the task its chunks. The task's block is in buffer, after the headroom.
func (s *stitcher) stitch(job *Job, t *task, buffer []byte) error {
	first, state := t.block.Source != s.source, t.block.State
	if first {
		if err := s.begin(job, t.block.Source); err != nil {
			return err
		}
	}
	if state == pgn.Stalled && job.Patient && job.Selection.Limit < 0 {
		state = pgn.Flowing
	}
	chunk := s.cut(buffer[:headroom+t.block.Size], state)
	switch {
	case s.decided:
		t.chunks = append(t.chunks, chunk)
	case first && state >= pgn.Ended:
		t.chunks, t.detect = append(t.chunks, chunk), true
	default:
		s.hold(t, chunk, state == pgn.Stalled)
	}
	t.language = s.detector.Language()
	return nil
}

// hold keeps chunks back until the file's language is known. When the input stalls,
// it lets go of the games before the first that depends on it.
func (s *stitcher) hold(t *task, chunk pgn.Chunk, stalled bool) {
	chunk.Text = bytes.Clone(chunk.Text)
	depends := s.detector.Add(chunk)
	switch s.decided = s.detector.Done(); {
	case s.decided:
		t.chunks, s.free, s.blocked = append(append(append(t.chunks, s.free...), s.blocked...), chunk), nil, nil
	case len(chunk.Text) == 0:
	case s.blocked != nil:
		s.blocked = append(s.blocked, chunk)
	case depends.Text != nil:
		chunk.Text, s.blocked = chunk.Text[:len(chunk.Text)-len(depends.Text)], []pgn.Chunk{depends}
		fallthrough
	default:
		s.free = append(s.free, chunk)
	}
	if stalled {
		t.chunks, s.free = append(t.chunks, s.free...), nil
	}
}

func (s *stitcher) begin(job *Job, source *input.Source) error {
	s.source, s.carry, s.free, s.blocked = source, s.carry[:0], nil, nil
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
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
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
