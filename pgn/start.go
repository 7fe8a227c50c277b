package pgn

import (
	"bytes"
	"unicode"
)

// startsGame reports whether one starts at i. fresh says that i starts a line or follows a game.
func (s *Scanner) startsGame(text cursor, i int, fresh bool) bool {
	switch {
	case text.at(i) == '[':
		return opensTag(text, i) || fresh && s.chunk.State >= Ended && bytes.HasPrefix([]byte(anchorText), text.bytes[i:]) // cut short
	case text.at(i) == '1' && s.isFirstMove(text, i+1):
		return true
	}
	return fresh && (lacksOpeningBracket(text, i) || isLineOfMoves(text, i))
}

// isFirstMove reports whether dots and a move follow the digit 1, perhaps with a comment between.
func (s *Scanner) isFirstMove(text cursor, i int) bool {
	i, dots := skipDots(text, i)
	if i, _ = text.skipSpace(i); text.at(i) == '{' && dots > 0 {
		if end, shape := s.commentEnd(i); shape == flat {
			i, _ = text.skipSpace(end + 1)
		}
	}
	word := peekWord(text, i)
	return looksLikeMove(word) || dots > 0 && isNullMove(word) || isDescribed(text, i)
}

func peekWord(text cursor, i int) []byte {
	end := wordEnd(text.upTo(i+maxNameSize), i)
	return text.slice(i, end)
}

func isNullMove(word []byte) bool {
	return string(word) == "--" || string(word) == "---" || string(word) == "Z0"
}

// isLineOfMoves reports whether only moves and their annotations stand before the line's end or a result.
func isLineOfMoves(text cursor, i int) bool {
	if !looksLikeMove(peekWord(text, i)) {
		return false
	}
	const enough = 24
	for range enough {
		result, _ := resultAt(text, i)
		if result != NoResult || !text.has(i) || isLineEnd(text.at(i)) || text.at(i) == '{' {
			break
		}
		word := peekWord(text, i)
		_, sign := signAt(text, i)
		_, number := readNumber(text, i)
		twoFiles := len(word) >= 2 && len(word) <= 3 && word[0]-'a' < 8 && word[len(word)-1]-'a' < 8
		switch {
		case enPassantEnd(text, i) > 0:
			i = enPassantEnd(text, i)
		case looksLikeMove(word) || isNullMove(word) || twoFiles && (len(word) == 2 || word[1] == 'x' || word[1] == ':'):
			i += len(word)
		case max(sign, number) > i:
			i = max(sign, number)
		case text.at(i) == '.' || text.at(i) == ',' || text.at(i) == '$':
			i++
		default:
			return false
		}
		i = text.skipBlanks(i)
	}
	return true
}

// looksLikeMove judges a word by its shape, which is the same in every language:
// a piece, an origin, a capture mark, a square, a promotion and a check mark.
func looksLikeMove(word []byte) bool {
	var buffer [16]byte
	shape := buffer[:0]
	for i := 0; i < len(word); {
		r, size := closed(word).runeAt(i)
		if i += size; len(shape) == len(buffer) {
			return false
		}
		if r != '(' && r != ')' {
			shape = append(shape, shapeOf(r, size))
		}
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
	if s := string(shape); s == "OxO" || s == "OxOxO" {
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
	case lower >= 'a' && lower <= 'h' || lower == 'а' || lower == 'с' || lower == 'е' || lower == 'é' || lower == 'ç':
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
