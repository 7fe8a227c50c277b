package console

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// commandsTerminal reports whether a character can move the cursor, start an escape sequence or reorder a line.
func commandsTerminal(r rune) bool {
	return unicode.IsControl(r) || r >= '\u202A' && r <= '\u202E' || r >= '\u2066' && r <= '\u2069'
}

// Printable writes such characters, and bytes that are not UTF-8, as escapes such as \x1b.
func Printable(text string) string { return escaped(text, "") }

func escaped(text, kept string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, commandsTerminal) {
		return text
	}
	var shown strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		character := text[:size]
		text = text[size:]
		if r == utf8.RuneError && size == 1 || commandsTerminal(r) && !strings.ContainsRune(kept, r) {
			character = strings.Trim(strconv.QuoteToASCII(character), `"`)
		}
		shown.WriteString(character)
	}
	return shown.String()
}
