package pgn

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

// AppendComment appends a comment as [Format] writes it between braces, on one line.
func AppendComment(dst, text []byte) []byte {
	if text = trimControls(text); isTidy(text) {
		return append(dst, text...)
	}
	return appendTidied(dst, text, bracesMustGo(text))
}

// bracesMustGo reports whether a comment would not read back with its own braces. No comment can hold a }, and many programs
// misread the semicolon form. A { beside moves is the sign of a lost }, which only the rest of the game can refute, and that may be cut.
func bracesMustGo(text []byte) bool {
	return bytes.IndexByte(text, '}') >= 0 || bytes.IndexByte(text, '{') >= 0 && mayHoldMove(text)
}

func mayHoldMove(text []byte) bool {
	for from := 0; from < len(text); {
		var kind Item
		if kind, _, from = NextItem(text, from); kind == MoveItem {
			return true
		}
	}
	return slices.ContainsFunc(text, lex.IsDigit) // a move may be glued to a word
}

func trimControls(text []byte) []byte {
	text = text[skipControls(text, 0):]
	for len(text) > 0 && text[len(text)-1] <= ' ' {
		text = text[:len(text)-1]
	}
	return text
}

// appendTidied leaves single spaces between the words, and on request parentheses for braces.
func appendTidied(dst, text []byte, replacesBraces bool) []byte {
	for i, c := range text {
		switch {
		case c <= ' ' && lex.At(text, i-1) <= ' ':
			continue
		case c <= ' ':
			c = ' '
		case replacesBraces && c == '{':
			c = '('
		case replacesBraces && c == '}':
			c = ')'
		}
		dst = append(dst, c)
	}
	return dst
}

// isTidy reports whether text is ASCII with single spaces and no braces.
func isTidy(text []byte) bool {
	if len(text) < 8 {
		for i, c := range text {
			if c < ' ' || c > 'z' || c == ' ' && lex.At(text, i+1) == ' ' {
				return false
			}
		}
		return true
	}
	// Words overlap by a byte, so that every pair of neighbours is seen.
	var flags uint64
	for i := 0; ; i += 7 {
		w := lex.Load(text[min(i, len(text)-8):])
		spaces := lex.FlagEqual(w, ' ')
		flags |= lex.FlagOutside(w, ' ') | spaces&(spaces>>8)
		if i >= len(text)-8 {
			return flags == 0
		}
	}
}
