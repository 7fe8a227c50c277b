package console

import (
	"strconv"
	"strings"
	"unicode"
)

// Printable writes the control characters of text as escapes, such as \x1b, so that a terminal shows them and does not obey them.
func Printable(text string) string {
	if !strings.ContainsFunc(text, unicode.IsControl) {
		return text
	}
	var shown strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) {
			shown.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}
