package players

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// appendNumbers appends each run of digits between spaces, so that "1.5" is not "15".
func appendNumbers(dst, text []byte) []byte {
	for number := range bytes.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsDigit(r) }) {
		dst = append(dst, ' ')
		dst = append(dst, number...)
		dst = append(dst, ' ')
	}
	return dst
}

// haveOtherNumbers reports whether both names have numbers, and these tell two players apart.
func haveOtherNumbers(a, b *Name) bool {
	// One remark may have a rating besides the numbers of the other.
	if !bytes.Contains(a.remarkNumbers, b.remarkNumbers) && !bytes.Contains(b.remarkNumbers, a.remarkNumbers) {
		return true
	}
	if len(a.numbers) == 0 && len(b.numbers) == 0 {
		return false
	}
	one, other := a.version(), b.version()
	return len(one) > 0 && len(other) > 0 && !bytes.Equal(one, other)
}

// version is the numbers of the name itself, or else those of a remark that cannot be a rating.
func (n *Name) version() []byte {
	digits := utf8.RuneCount(bytes.TrimSpace(n.remarkNumbers))
	mayBeRating := (digits == 3 || digits == 4) && bytes.Count(n.remarkNumbers, []byte(" ")) == 2
	if len(n.numbers) > 0 || mayBeRating {
		return n.numbers
	}
	return n.remarkNumbers
}
