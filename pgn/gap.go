package pgn

import "unicode/utf8"

// longLine is the length past which a line between games may be cut in the middle.
const longLine = 64 << 10

// skipGap moves to the start of the next game, and reports whether there is one.
func (s *Scanner) skipGap(g *Game) (found bool) {
	text, start := s.chunk.Text, s.pos
	i, fresh := start, true // fresh: only white space since the line's start or the last game
	for !found {
		next, lineEnds := skipSpace(text, i)
		if fresh = fresh || lineEnds > 0; s.open {
			if s.starved {
				return false
			}
			s.markSafe(i, next, lineEnds)
		}
		if i = next; i == len(text) {
			break
		}
		if s.isEscape(i) {
			i = lineEnd(text, i)
		} else if found = s.startsGame(text, i, fresh); !found {
			i, fresh = s.dropWord(g, i), false
		}
	}
	s.pos = i
	if g.Gap.Text = text[start:i]; !s.open && !utf8.Valid(g.Gap.Text) {
		g.Gap.Text = s.decoderFor(g.Gap.Text).appendAll(nil, g.Gap.Text)
	}
	return found && !s.starved
}

// markSafe lets the text be cut after the last line end in the white space text[from:to].
func (s *Scanner) markSafe(from, to, lineEnds int) {
	text := s.chunk.Text
	if to == len(text) && to > from && text[to-1] == '\r' {
		to-- // an LF may follow
	}
	for i := to; lineEnds > 0 && i > from; i-- {
		if isLineEnd(text[i-1]) {
			s.safe = i
			break
		}
	}
	if to-s.safe > longLine && to > from {
		s.safe = to
	}
}

func (s *Scanner) isEscape(pos int) bool {
	text := s.chunk.Text
	return text[pos] == '%' && startsLine(text, pos) && (pos > 0 || s.chunk.Column == 0)
}

// dropWord passes over a comment, a word or a character that belongs to no game.
func (s *Scanner) dropWord(g *Game, i int) int {
	text := s.chunk.Text
	if g.Gap.Dropped == "" && !s.open {
		const excerptSize = 40
		excerpt := text[i:lineEnd(text[:min(i+excerptSize, len(text))], i)]
		g.Gap.Dropped, g.Gap.Place = string([]rune(string(excerpt))), s.place(i, i)
	}
	switch text[i] {
	case '[':
		s.starved = s.starved || s.open && len(text)-i < lookAhead && !hasPrefixAt(text, i, "[/")
	case ';':
		return lineEnd(text, i)
	case '{':
		if end, shape := s.commentEnd(i); shape == flat || shape == nested {
			return end + 1
		}
	}
	g.Gap.Prose = true
	end := i + 1
	// A number inside a word, as in "B1." or "3.1.", starts no game.
	for (isNameByte[text[i]] || text[i] == '$') && end < len(text) && (isNameByte[text[end]] || text[end] == '.' && isDigit(text[end-1])) {
		end++
	}
	if s.open && end-s.safe > 2*longLine {
		s.safe = end - longLine
	}
	return end
}
