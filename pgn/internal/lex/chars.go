package lex

import (
	"unicode"
	"unicode/utf8"
)

// ByteOrderMark may stand anywhere, since files are joined.
const ByteOrderMark = "\uFEFF"

// AccentLead starts the UTF-8 of the usual accents where they stand apart, after their letters, as macOS may save them.
const AccentLead = 0xCC

// IsAccent reports whether r is an accent that stands apart from its letter.
func IsAccent(r rune) bool { return r >= 0x300 && r < 0x340 }

// At is the byte at i, or 0 outside the text.
func At(text []byte, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return 0
}

// HasPrefixAt reports whether prefix stands at i.
func HasPrefixAt(text []byte, i int, prefix string) bool {
	return len(text)-i >= len(prefix) && string(text[i:i+len(prefix)]) == prefix
}

// IsDigit reports whether c is 0 to 9.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return c|0x20-'a' < 26 }

// IsLineEnd reports whether c is LF or CR.
func IsLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// IsVisibleASCII reports whether c is ASCII, and neither a space nor a control.
func IsVisibleASCII(c byte) bool { return c-'!' <= '~'-'!' }

// IsSpace also takes zero-width characters, NUL and Ctrl-Z for white space.
func IsSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || r >= '\t' && r <= '\r' || r == 0 || r == 0x1A
	}
	return unicode.IsSpace(r) || r >= 0x200B && r <= 0x200F || r == 0x2060 || r == 0xFEFF
}

// StartsLine reports whether only a byte order mark may stand before i in its line.
func StartsLine(text []byte, i int) bool {
	if i >= 3 && HasPrefixAt(text, i-3, ByteOrderMark) {
		i -= 3
	}
	return i == 0 || IsLineEnd(text[i-1])
}

// IsCheckMark reports whether c is + or #.
func IsCheckMark(c byte) bool { return c == '+' || c == '#' }

// MaxNameSize bounds the look at a word or a tag's name.
const MaxNameSize = 64

// IsNameByte has the bytes that a tag's name may have.
var IsNameByte = func() (table [256]bool) {
	for c := range table {
		table[c] = IsLetter(byte(c)) || IsDigit(byte(c)) || c == '_'
	}
	return table
}()

// CutWhile splits text after its leading bytes of one class.
func CutWhile(text []byte, inClass func(byte) bool) (run, rest []byte) {
	end := 0
	for end < len(text) && inClass(text[end]) {
		end++
	}
	return text[:end], text[end:]
}
