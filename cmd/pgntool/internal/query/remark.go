package query

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// remark is something to say about an offset in a query's text. At a mistake the parser panics with one, and recovers.
type remark struct {
	at      int
	message string
}

func fail(at int, format string, args ...any) {
	panic(remark{at, fmt.Sprintf(format, args...)})
}

// in words the remark, with the line of the query that has it and a caret.
func (r remark) in(text string) string {
	start := strings.LastIndexAny(text[:r.at], "\r\n") + 1
	before, after := text[start:r.at], text[r.at:]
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
	message := r.message
	if strings.ContainsAny(strings.TrimSpace(text), "\r\n") {
		lines := strings.Count(text[:start], "\n") + strings.Count(text[:start], "\r") - strings.Count(text[:start], "\r\n")
		message = fmt.Sprintf("line %d: %s", lines+1, message)
	}
	return fmt.Sprintf("%s\n  %s\n  %*s^", message, strings.Map(printable, before+after), utf8.RuneCountInString(before), "")
}

func printable(c rune) rune {
	if !unicode.IsPrint(c) {
		return ' '
	}
	return c
}
