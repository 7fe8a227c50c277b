package pgn

import (
	"unicode"
	"unicode/utf8"
)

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
	for isNameByte[text[i]] && end < len(text) && (isNameByte[text[end]] || text[end] == '.' && isDigit(text[end-1])) {
		end++
	}
	if s.open && end-s.safe > 2*longLine {
		s.safe = end - longLine
	}
	return end
}

func (s *Scanner) startsGame(text []byte, i int, fresh bool) bool {
	switch {
	case text[i] == '[':
		return opensTag(text, i)
	case text[i] == '1' && s.isFirstMove(text, i+1):
		return true
	}
	return fresh && (lacksOpeningBracket(text, i) || s.isLineOfMoves(text, i))
}

// isFirstMove reports whether dots and a move follow the digit 1.
func (s *Scanner) isFirstMove(text []byte, i int) bool {
	i, _ = skipDots(text, i)
	i, _ = skipSpace(text, i)
	end := wordEnd(text, i)
	s.starved = s.starved || s.open && end == len(text)
	return looksLikeMove(text[i:end])
}

// isLineOfMoves reports whether only moves stand before the line's end or a result.
func (s *Scanner) isLineOfMoves(text []byte, i int) bool {
	const enough = 16
	for moves := 0; moves < enough; moves++ {
		if result, _ := resultAt(text, i); result != NoResult || i == len(text) || isLineEnd(text[i]) {
			return moves > 0
		}
		end := wordEnd(text, i)
		s.starved = s.starved || s.open && end == len(text)
		if !looksLikeMove(text[i:end]) {
			return false
		}
		for i = skipBlanks(text, end); at(text, i) == '!' || at(text, i) == '?' || at(text, i) == ','; {
			i = skipBlanks(text, i+1)
		}
	}
	return true
}

// looksLikeMove judges a word by its shape, which is the same in every language:
// a piece, an origin, a capture mark, a square, a promotion and a check mark.
func looksLikeMove(word []byte) bool {
	var buffer [16]byte
	shape := buffer[:0]
	for i := 0; i < len(word); {
		r, size := runeAt(word, i)
		if i += size; len(shape) == len(buffer) {
			return false
		}
		shape = append(shape, shapeOf(r, size))
	}
	take := func(classes string) bool {
		for i := range len(classes) {
			if n := len(shape); n > 0 && shape[n-1] == classes[i] {
				shape = shape[:n-1]
				return true
			}
		}
		return false
	}
	take("+x")
	take("+")
	if s := string(shape); s == "OxO" || s == "OxOxO" || s == "xx" && len(word) == 2 && word[0] == '-' {
		return true
	}
	if n := len(shape); n > 2 && take("LfO") {
		take("=")
	}
	if !take("1") || !take("f") {
		return false
	}
	take("x")
	take("1")
	take("f")
	return len(shape) == 0 || take("LfO") && (len(shape) == 0 || len(shape) == 1 && take("LfO"))
}

func shapeOf(r rune, size int) byte {
	switch lower := unicode.ToLower(r); {
	case lower >= 'a' && lower <= 'h' || lower == 'а' || lower == 'с' || lower == 'е':
		return 'f'
	case r > 0xC0 && size == 1 && (lower == 'à' || lower == 'ñ' || lower == 'å'):
		return 'f' // the same Cyrillic files in Windows-1251
	case r >= '1' && r <= '8':
		return '1'
	case lower == 'x' || r == ':' || r == '-' || r == '×' || r == 'х':
		return 'x'
	case r == '+' || r == '#':
		return '+'
	case r == '=':
		return '='
	case lower == 'o' || r == '0':
		return 'O'
	case unicode.IsLetter(r) || r >= '♔' && r <= '♟':
		return 'L'
	}
	return '?'
}
