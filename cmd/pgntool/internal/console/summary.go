package console

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/batch"
)

// Plural is a count with its noun.
func Plural(n int64, noun string) string { return fmt.Sprintf("%d %s", n, Noun(n, noun)) }

// Noun is in the form that goes with a number.
func Noun(n int64, noun string) string {
	switch {
	case n == 1:
		return noun
	case noun == "ply":
		return "plies"
	}
	return noun + "s"
}

// Summarise prints the counts, and the flags that would help. given tells which are in use already.
func (c *Console) Summarise(t *batch.Totals, given func(flag string) bool) {
	if t.UnclearCharset > 0 {
		c.WarnOfCharset(Plural(t.UnclearCharset, "game"))
	}
	if c.Quiet {
		if t.Rejected > 0 {
			c.Warn("%s rejected", Plural(t.Rejected, "game"))
		}
		if t.Unread > 0 {
			c.Warn("%s could not be read", Plural(t.Unread, "input"))
		}
		return
	}
	c.Warn("%d read, %d kept, %d filtered, %d duplicates, %d rejected", t.Read, t.Kept, t.Filtered, t.Duplicates, t.Rejected)
	c.detail("errors", byKind(t.Errors)...)
	c.detail("warnings", byKind(t.Warnings)...)
	c.detail("languages", byLanguage(t.Languages)...)
	if t.Truncated {
		c.detail("incomplete", "an input stops early")
	}
	if t.Unread > 0 {
		c.detail("incomplete", Plural(t.Unread, "input")+" could not be read")
	}
	for _, hint := range hints(t, given) {
		c.detail("hint", hint)
	}
}

// WarnOfCharset says that something was read in a character set that may be wrong. It does so even in a quiet run.
func (c *Console) WarnOfCharset(what string) {
	c.Warn("read %s as Windows-1252, since the character set is not clear; if names look wrong, give it with --encoding NAME", what)
}

func (c *Console) detail(title string, items ...string) {
	if len(items) > 0 {
		_, _ = fmt.Fprintf(c, "  %s: %s\n", title, Printable(strings.Join(items, ", ")))
	}
}

func hints(t *batch.Totals, given func(flag string) bool) (hints []string) {
	if t.Rejected > 0 && !given("rejects") {
		hints = append(hints, "--rejects FILE keeps the rejected games as they came")
	}
	if t.Suggestion != nil {
		hint := fmt.Sprintf("a rejected game is legal with --from %v", t.Suggestion)
		if given("from") {
			hint += "; without --from, each game's language is detected"
		}
		hints = append(hints, hint)
	}
	if t.Warnings[pgn.AmbiguousLanguage] > 0 && !given("from") {
		hints = append(hints, "--from LANG settles the games that are legal in two languages")
	}
	if t.Warnings[pgn.Encoding] > 0 && t.UnclearCharset == 0 && !given("encoding") {
		hints = append(hints, "if names or comments look wrong, give the character set with --encoding NAME")
	}
	if len(t.Warnings) > 0 && !given("report") && !given("warnings") {
		hints = append(hints, "--warnings or --report FILE shows each warning with its place")
	}
	return hints
}

// byLanguage puts the commonest first. English alone is not worth a line.
func byLanguage(counts []batch.LanguageCount) (items []string) {
	if len(counts) == 1 && counts[0].Language.String() == "en" {
		return nil
	}
	mostFirst := func(a, b batch.LanguageCount) int { return cmp.Compare(b.Games, a.Games) }
	for _, count := range slices.SortedStableFunc(slices.Values(counts), mostFirst) {
		items = append(items, fmt.Sprintf("%d %v", count.Games, count.Language))
	}
	return items
}

func byKind(counts map[pgn.Kind]int64) (items []string) {
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		items = append(items, fmt.Sprintf("%d %v", counts[kind], kind))
	}
	return items
}
