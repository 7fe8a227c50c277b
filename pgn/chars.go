package pgn

import (
	"encoding/binary"
	"math/bits"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const byteOrderMark = "\uFEFF"

// at is the byte at i, or 0 outside the text.
func at(text []byte, i int) byte {
	if uint(i) < uint(len(text)) {
		return text[i]
	}
	return 0
}

func hasPrefixAt(text []byte, i int, prefix string) bool {
	return len(text)-i >= len(prefix) && string(text[i:i+len(prefix)]) == prefix
}

func isDigit(c byte) bool   { return c-'0' < 10 }
func isLetter(c byte) bool  { return c|0x20-'a' < 26 }
func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// runeAt is the character at i, with any dash as a hyphen. Bytes that are not UTF-8
// count as Windows-1252, so a game has the same tokens before and after decoding.
func runeAt(text []byte, i int) (r rune, size int) {
	if i >= len(text) {
		return 0, 0
	}
	if text[i] < utf8.RuneSelf {
		return rune(text[i]), 1
	}
	if r, size = utf8.DecodeRune(text[i:]); size == 1 {
		r = charmap.Windows1252.DecodeByte(text[i])
	}
	if r == '−' || r >= '‐' && unicode.Is(unicode.Pd, r) {
		r = '-'
	}
	return r, size
}

func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || r >= '\t' && r <= '\r' || r == 0 || r == 0x1A
	}
	return unicode.IsSpace(r) || r >= 0x200B && r <= 0x200F || r == 0x2060 || r == 0xFEFF
}

// skipBlanks skips white space within a line.
func skipBlanks(text []byte, i int) int {
	for i < len(text) && !isLineEnd(text[i]) && text[i]-'!' > '~'-'!' {
		r, size := runeAt(text, i)
		if !isSpace(r) {
			break
		}
		i += size
	}
	return i
}

// skipSpace skips all white space, and counts the line ends in it.
func skipSpace(text []byte, i int) (next, lineEnds int) {
	for {
		if c := at(text, i); c == '\n' {
			i++
			lineEnds++
		} else if c == ' ' {
			i++
		} else if c > ' ' && c < utf8.RuneSelf {
			return i, lineEnds
		} else if i = skipBlanks(text, i); isLineEnd(at(text, i)) {
			i = afterLineEnd(text, i)
			lineEnds++
		} else {
			return i, lineEnds
		}
	}
}

func lineEnd(text []byte, i int) int {
	for i < len(text) && !isLineEnd(text[i]) {
		i++
	}
	return i
}

func afterLineEnd(text []byte, i int) int {
	if hasPrefixAt(text, i, "\r\n") {
		return i + 2
	}
	return min(i+1, len(text))
}

// startsLine reports whether only a byte order mark may stand before i in its line.
func startsLine(text []byte, i int) bool {
	if i >= 3 && hasPrefixAt(text, i-3, byteOrderMark) {
		i -= 3
	}
	return i == 0 || isLineEnd(text[i-1])
}

// match is the end of pattern at i, or 0. A space in the pattern stands for up to three.
func match(text []byte, i int, pattern string) int {
	for _, want := range pattern {
		r, size := runeAt(text, i)
		if want == ' ' {
			for n := 0; n < 3 && (r == ' ' || r == '\u00A0'); n++ {
				i += size
				r, size = runeAt(text, i)
			}
			continue
		}
		if r != want {
			return 0
		}
		i += size
	}
	return i
}

// The helpers below test eight bytes at once. They set a byte's top bit to flag it.
// A borrow can flag bytes after the first true hit, so only the lowest flag counts.
const (
	eachByte = 0x0101010101010101
	topBits  = 0x8080808080808080
)

func load(text []byte) uint64 { return binary.LittleEndian.Uint64(text) }

func flagEqual(w uint64, c byte) uint64 {
	w ^= eachByte * uint64(c)
	return (w - eachByte) &^ w & topBits
}

func flagBelow(w uint64, c byte) uint64 { return (w - eachByte*uint64(c)) &^ w & topBits }

// flagOutside flags the bytes below low or above "z".
func flagOutside(w uint64, low byte) uint64 {
	return ((w - eachByte*uint64(low)) | (w + eachByte*(0x7F-'z')) | w) & topBits
}

// firstFlag is the index of the first flagged byte, or 8.
func firstFlag(flags uint64) int { return bits.TrailingZeros64(flags) >> 3 }
