package pgn

import (
	"bytes"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

// AppendComment appends a comment as [Format] writes it between braces, on one line.
func AppendComment(dst, text []byte) []byte {
	if text = trimControls(text); isTidy(text) {
		return append(dst, text...)
	}
	return appendTidied(dst, text, hasClosingBrace(text))
}

// hasClosingBrace finds what no comment in braces can hold. Many programs misread the semicolon form.
func hasClosingBrace(text []byte) bool { return bytes.IndexByte(text, '}') >= 0 }

func trimControls(text []byte) []byte {
	for len(text) > 0 && text[0] <= ' ' {
		text = text[1:]
	}
	for len(text) > 0 && text[len(text)-1] <= ' ' {
		text = text[:len(text)-1]
	}
	return text
}

// appendTidied leaves single spaces between the words, and in a nested comment parentheses for braces.
func appendTidied(dst, text []byte, nested bool) []byte {
	for i, c := range text {
		switch {
		case c <= ' ' && lex.At(text, i-1) <= ' ':
			continue
		case c <= ' ':
			c = ' '
		case nested && c == '{':
			c = '('
		case nested && c == '}':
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
