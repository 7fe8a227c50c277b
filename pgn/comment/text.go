package comment

import (
	"bytes"
	"math"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

func cutWord(text []byte) (word, rest []byte) {
	end := 0
	for end < len(text) && text[end] > ' ' {
		end++
	}
	return text[:end], bytes.TrimSpace(text[end:])
}

// cutNumber splits off what may be a score, a count or a time.
func cutNumber(text []byte) (number, rest []byte) { return lex.CutWhile(text, isInNumber) }

// cutDecimal is cutNumber for a value that may have a decimal comma. Such a number is copied to buffer, with a point.
func cutDecimal(buffer, text []byte) (number, rest []byte) {
	number, rest = cutNumber(text)
	if len(number) == 0 || len(rest) < 2 || rest[0] != ',' || rest[1]-'0' > 9 || bytes.ContainsAny(number, ".M") {
		return number, rest
	}
	fraction, rest := cutNumber(rest[1:])
	return append(append(append(buffer, number...), '.'), fraction...), rest
}

func isInNumber(c byte) bool {
	return c-'0' <= 9 || c == '.' || c == '+' || c == '-' || c == 'M' || c == ':'
}

func endsWord(c byte) bool { return c <= ' ' || c == ',' || c == ';' }

func trimStart(text []byte) []byte {
	_, rest := lex.CutWhile(text, func(c byte) bool { return c <= ' ' })
	return rest
}

// appendWords appends the words of text, each after one space.
func appendWords(dst, text []byte) []byte {
	for word := range bytes.FieldsFuncSeq(text, func(c rune) bool { return c <= ' ' }) {
		dst = append(append(dst, ' '), word...)
	}
	return dst
}

func parseWhole(text []byte) (int, bool) {
	n, ok := parseUnsigned(text)
	if !ok || n != math.Trunc(n) || n > largestEval {
		return 0, false
	}
	return int(n), true
}

func parseSigned(text []byte) (float64, bool) {
	if digits, negative := bytes.CutPrefix(text, []byte("-")); negative {
		n, ok := parseUnsigned(digits)
		return -n, ok
	}
	return parseUnsigned(bytes.TrimPrefix(text, []byte("+")))
}

// parseUnsigned reads plain decimal numbers only, not "NaN" or "1e9".
func parseUnsigned(text []byte) (float64, bool) {
	var digits int64
	scale, point := 1.0, false
	for _, c := range text {
		switch {
		case c == '.' && !point:
			point = true
		case c-'0' > 9:
			return 0, false
		default:
			digits = digits*10 + int64(c-'0')
			if point {
				scale *= 10
			}
		}
	}
	const longest = 16
	return float64(digits) / scale, len(text) > 0 && len(text) <= longest && string(text) != "."
}
