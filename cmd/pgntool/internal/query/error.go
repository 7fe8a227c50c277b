package query

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// mistake is a fault at an offset in a query's text. The parser panics with one, and recovers.
type mistake struct {
	at      int
	message string
}

func fail(at int, format string, args ...any) {
	panic(mistake{at, fmt.Sprintf(format, args...)})
}

// in words the mistake, with the line of the query that has it and a caret.
func (m mistake) in(text string) error {
	start := strings.LastIndexAny(text[:m.at], "\r\n") + 1
	before, after := text[start:m.at], text[m.at:]
	if end := strings.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}
	const shown = 60
	if runes := []rune(before); len(runes) > shown {
		before = "…" + string(runes[len(runes)-shown:])
	}
	if runes := []rune(after); len(runes) > shown {
		after = string(runes[:shown]) + "…"
	}
	message := m.message
	if strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		lines := strings.Count(text[:start], "\n") + strings.Count(text[:start], "\r") - strings.Count(text[:start], "\r\n")
		message = fmt.Sprintf("line %d: %s", lines+1, message)
	}
	return fmt.Errorf("%s\n  %s\n  %*s^", message, strings.Map(printable, before+after), utf8.RuneCountInString(before), "")
}

func printable(c rune) rune {
	if !unicode.IsPrint(c) {
		return ' '
	}
	return c
}
