package pgn

import (
	"slices"
	"unicode"
)

// item is what a piece of text looks like where it is not yet known to be movetext.
type item uint8

const (
	otherItem item = iota
	moveItem
	numberItem // with its dots
	resultItem
	parenthesisItem
	markItem // a sign, a glyph, a bare number or punctuation
)

// itemAt judges the text at i, which is no white space, by its shape alone.
func itemAt(text cursor, i int) (kind item, end int) {
	if result, end := resultAt(text, i); result != NoResult {
		return resultItem, end
	}
	if end := enPassantEnd(text, i); end > 0 {
		return markItem, end
	}
	if end := describedEnd(text, i); end > 0 {
		return moveItem, end
	}
	word := peekWord(text, i)
	if looksLikeMove(word) || isNullMove(word) || isTwoFiles(word) {
		return moveItem, i + len(word)
	}
	if _, end := signAt(text, i); end > 0 {
		return markItem, end
	}
	if _, end := readNumber(text, i); end > i {
		if afterDots, dots := skipDots(text, end); dots > 0 {
			return numberItem, afterDots
		}
		return markItem, end
	}
	switch text.at(i) {
	case '(', ')':
		return parenthesisItem, i + 1
	case '.', ',', '$':
		return markItem, i + 1
	}
	return otherItem, i + max(len(word), 1)
}

// findInLine is the offset of the first item of some kinds from i on, or -1. It looks at a few
// items only, and stops at the line's end, a comment or a result.
func findInLine(text cursor, i int, kinds ...item) int {
	const enough = 24
	for range enough {
		if !text.has(i) || isLineEnd(text.at(i)) || text.at(i) == '{' {
			break
		}
		kind, end := itemAt(text, i)
		if kind == resultItem {
			break
		}
		if slices.Contains(kinds, kind) {
			return i
		}
		i = text.skipBlanks(end)
	}
	return -1
}

func peekWord(text cursor, i int) []byte {
	return text.slice(i, wordEnd(text.upTo(i+maxNameSize), i))
}

func isNullMove(word []byte) bool {
	return string(word) == "--" || string(word) == "---" || string(word) == "Z0" || string(word) == "<>"
}

// isTwoFiles reports whether a word is a pawn's capture without a rank, such as "ed" or "exd".
func isTwoFiles(word []byte) bool {
	marked := len(word) == 3 && (word[1] == 'x' || word[1] == ':')
	return (len(word) == 2 || marked) && word[0]-'a' < 8 && word[len(word)-1]-'a' < 8
}

// looksLikeMove judges a word by its shape, which is the same in every language:
// a piece, an origin, a capture mark, a square, a promotion and a check mark.
func looksLikeMove(word []byte) bool {
	var buffer [16]byte
	shape := buffer[:0]
	for i := 0; i < len(word); {
		r, size := closed(word).runeAt(i)
		i += size
		if len(shape) == len(buffer) {
			return false
		}
		if r != '(' && r != ')' && !isAccent(r) {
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
