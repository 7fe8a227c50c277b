package source

import (
	"bytes"
	"io"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/charset"
	"github.com/pgntool/pgntool/replay/internal/input"
)

// Headroom is enough room before a stretch for the unfinished game from the one before, nearly always.
// The stretch itself then need not be copied.
const Headroom = 256 << 10

// textSource decodes stretches of PGN, joins them into chunks of whole games, and learns the file's language on the way.
type textSource struct {
	settings *Settings
	charset  charset.Decoder
	cutter   pgn.Cutter
	carry    []byte // the text after the last cut
	isFirst  bool   // no stretch has come yet

	detector detector
	decided  bool
	// Chunks wait until the file's language is known: first those
	// that read the same in any case, then those that may not.
	independent, dependent []pgn.Chunk
}

func (s *textSource) begin(file *input.Origin, settings *Settings) error {
	s.settings = settings
	s.charset.Reset(settings.Encoding.Set)
	s.cutter.Reset()
	s.carry = s.carry[:0]
	s.isFirst = true
	s.detector.reset(settings)
	s.decided = settings.Replay.Language != nil
	s.independent, s.dependent = nil, nil
	if file.Head == nil {
		return nil
	}
	s.decided = true
	defer s.charset.Restart()
	return withHead(file, func(head io.Reader) error { return s.detector.addStream(head, &s.charset) })
}

func (s *textSource) Cut(blocks []Block, stretch input.Stretch, buffer []byte) ([]Block, error) {
	buffer, start := s.charset.Decode(buffer, len(buffer)-stretch.Size, stretch.State >= pgn.Ended)
	chunk := s.cut(buffer, start, stretch.State)
	isWholeFile := s.isFirst && stretch.State >= pgn.Ended
	s.isFirst = false
	switch {
	case s.decided:
		return s.appendBlocks(blocks, chunk), nil
	case isWholeFile: // its decoder finds the language, so that a folder of small files keeps all cores busy
		return append(blocks, s.block(chunk)), nil
	}
	s.hold(chunk.Clone())
	// When the input stalls, the games before the first that depends on the language need not wait.
	if s.decided || stretch.State == pgn.Stalled {
		blocks = s.appendBlocks(blocks, s.independent...)
		s.independent = nil
	}
	if s.decided {
		blocks = s.appendBlocks(blocks, s.dependent...)
		s.dependent = nil
	}
	return blocks, nil
}

func (s *textSource) appendBlocks(blocks []Block, chunks ...pgn.Chunk) []Block {
	for _, chunk := range chunks {
		block := s.block(chunk)
		block.language, block.knowsLanguage = s.detector.languages.Language(), true
		blocks = append(blocks, block)
	}
	return blocks
}

func (s *textSource) block(chunk pgn.Chunk) *textBlock {
	return &textBlock{chunk: chunk, changes: s.charset.Take(chunk.Offset + int64(len(chunk.Text))), settings: s.settings}
}

// hold shows a chunk to the detector, and keeps it back.
func (s *textSource) hold(chunk pgn.Chunk) {
	settled, depends := s.detector.add(chunk)
	s.decided = s.detector.done
	switch {
	case len(chunk.Text) == 0 && !s.decided:
	case s.dependent != nil || s.decided:
		s.dependent = append(s.dependent, chunk)
	case depends.Text != nil:
		s.independent = append(s.independent, settled)
		s.dependent = append(s.dependent, depends)
	default:
		s.independent = append(s.independent, chunk)
	}
}

// cut takes the new text, which starts at an offset in buffer.
func (s *textSource) cut(buffer []byte, start int, state pgn.State) pgn.Chunk {
	if len(s.carry) <= start {
		text := buffer[start-len(s.carry):]
		copy(text, s.carry)
		chunk := s.detector.cut(&s.cutter, text, state)
		s.carry = append(s.carry[:0], text[len(chunk.Text):]...)
		return chunk
	}
	// A long game gathers in the carry, which then becomes the chunk.
	s.carry = append(s.carry, buffer[start:]...)
	chunk := s.detector.cut(&s.cutter, s.carry, state)
	if len(chunk.Text) > 0 {
		s.carry = bytes.Clone(s.carry[len(chunk.Text):])
	}
	return chunk
}
