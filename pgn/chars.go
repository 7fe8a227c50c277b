package pgn

import (
	"encoding/binary"
	"math/bits"
	"unicode"
	"unicode/utf8"
)

const byteOrderMark = "\uFEFF"

// accentLead starts the UTF-8 of the usual accents where they stand apart, after their letters, as macOS may save them.
const accentLead = 0xCC

func isAccent(r rune) bool { return r >= 0x300 && r < 0x340 }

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

func isVisibleASCII(c byte) bool { return c-'!' <= '~'-'!' }

func isSpace(r rune) bool {
	if r < utf8.RuneSelf {
		return r == ' ' || r >= '\t' && r <= '\r' || r == 0 || r == 0x1A
	}
	return unicode.IsSpace(r) || r >= 0x200B && r <= 0x200F || r == 0x2060 || r == 0xFEFF
}

// startsLine reports whether only a byte order mark may stand before i in its line.
func startsLine(text []byte, i int) bool {
	if i >= 3 && hasPrefixAt(text, i-3, byteOrderMark) {
		i -= 3
	}
	return i == 0 || isLineEnd(text[i-1])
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
