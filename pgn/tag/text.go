package tag

import (
	"bytes"
	"time"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

func number(digits []byte) (n int, ok bool) {
	for _, c := range digits {
		if c-'0' > 9 {
			return 0, false
		}
		n = n*10 + int(c-'0')
	}
	if len(digits) > 9 {
		return 0, false
	}
	return n, len(digits) > 0
}

// longest bounds a time in a tag, so that no sum of them overflows.
const longest = 1000 * 24 * time.Hour

// duration reads a decimal number of units, to a thousandth of one.
func duration(text []byte, unit time.Duration) (time.Duration, bool) {
	whole, fraction, _ := bytes.Cut(text, []byte("."))
	n, ok := number(whole)
	if !ok || time.Duration(n) > longest/unit {
		return 0, false
	}
	thousandths, scale := n*1000, 100
	for _, c := range fraction {
		if !lex.IsDigit(c) {
			return 0, false
		}
		thousandths += int(c-'0') * scale
		scale /= 10
	}
	return time.Duration(thousandths) * (unit / 1000), true
}

// isLetter takes every byte beyond ASCII for part of a letter.
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c >= 0x80 }

// appendLower appends text with its ASCII letters in lower case.
func appendLower(dst, text []byte) []byte {
	for _, c := range text {
		if c-'A' < 26 {
			c += 'a' - 'A'
		}
		dst = append(dst, c)
	}
	return dst
}
