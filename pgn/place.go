package pgn

import (
	"bytes"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

// Place is a position in the input. LF, CRLF and CR each end one line.
type Place struct {
	Line   int   // from 1; a Scanner counts from the start of its chunk
	Column int   // in characters, from 1
	Offset int64 // in bytes, from 0
}

// After is the place behind a text that starts at p.
func (p Place) After(text []byte) Place {
	return Place{Line: p.Line + countLines(text), Column: columnAfter(text, p.Column-1) + 1, Offset: p.Offset + int64(len(text))}
}

// locator counts lines only when asked, and goes on from where it last stopped.
type locator struct{ pos, lines, column int }

func (l *locator) advance(text []byte, to int) {
	if to > 0 && text[to-1] == '\r' && lex.At(text, to) == '\n' {
		to--
	}
	if to > l.pos {
		passed := text[l.pos:to]
		l.pos = to
		l.lines += countLines(passed)
		l.column = columnAfter(passed, l.column)
	}
}

func countLines(text []byte) int {
	lines := bytes.Count(text, []byte("\n"))
	text = text[skipPairedCRs(text):]
	for i := bytes.IndexByte(text, '\r'); i >= 0; i = bytes.IndexByte(text, '\r') {
		text = text[i+1:]
		if lex.At(text, 0) != '\n' {
			lines++
		}
	}
	return lines
}

// columnAfter is how many characters stand in the line after text, which starts at column.
func columnAfter(text []byte, column int) int {
	start := len(text)
	for start >= 8 && lex.FlagBelow(lex.Load(text[start-8:]), '\r'+1) == 0 {
		start -= 8 // no line ends in these bytes
	}
	for start > 0 && !lex.IsLineEnd(text[start-1]) {
		start--
	}
	if start > 0 {
		column = 0
	}
	return column + countCharacters(text[start:])
}

// countCharacters leaves out byte order marks. It is quick for ASCII, since a line may be a whole file.
func countCharacters(text []byte) (count int) {
	for len(text) > 0 {
		for len(text) > 8 && lex.Load(text)&lex.TopBits == 0 {
			text = text[8:]
			count += 8
		}
		r, size := utf8.DecodeRune(text)
		text = text[size:]
		if r != '\uFEFF' {
			count++
		}
	}
	return count
}

// Place is where an offset in g.Text stands in the input. The game must come from
// the current chunk. Asking in input order is fastest.
func (s *Scanner) Place(g *Transcript, offset int) Place {
	return s.place(g.start, g.start+min(offset, len(g.Text)))
}

// Offset is where a game of the current chunk starts in the input. It is quicker than its Place.
func (s *Scanner) Offset(g *Transcript) int64 { return s.chunk.Offset + int64(g.start) }

// place moves the locator only as far as base, which later questions do not go behind.
func (s *Scanner) place(base, pos int) Place {
	if base < s.located.pos {
		s.located = locator{column: s.chunk.Column}
	}
	s.located.advance(s.chunk.Text, base)
	l := s.located
	l.advance(s.chunk.Text, pos)
	return Place{Line: l.lines + 1, Column: l.column + 1, Offset: s.chunk.Offset + int64(pos)}
}

// Lines is how many lines end in the current chunk.
func (s *Scanner) Lines() int {
	return s.located.lines + countLines(s.chunk.Text[s.located.pos:])
}
