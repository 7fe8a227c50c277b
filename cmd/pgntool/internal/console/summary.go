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
func Plural(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Summarise prints the counts, and the flags that would help. given tells which are in use already.
func (c *Console) Summarise(t *batch.Totals, given func(flag string) bool) {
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
	detail := func(title string, items ...string) {
		if len(items) > 0 {
			_, _ = fmt.Fprintf(c, "  %s: %s\n", title, Printable(strings.Join(items, ", ")))
		}
	}
	detail("errors", byKind(t.Errors)...)
	detail("warnings", byKind(t.Warnings)...)
	if len(t.Languages) > 1 || len(t.Languages) == 1 && t.Languages[0].Language.String() != "en" {
		slices.SortStableFunc(t.Languages, func(a, b batch.LanguageCount) int { return cmp.Compare(b.Games, a.Games) })
		var languages []string
		for _, l := range t.Languages {
			languages = append(languages, fmt.Sprintf("%d %v", l.Games, l.Language))
		}
		detail("languages", languages...)
	}
	if t.Truncated {
		detail("incomplete", "an input stops early")
	}
	if t.Unread > 0 {
		detail("incomplete", Plural(t.Unread, "input")+" could not be read")
	}
	for _, hint := range []struct {
		applies    bool
		flag, text string
	}{
		{t.Rejected > 0, "rejects", "--rejects FILE keeps the rejected games as they came"},
		{t.Suggestion != nil && !given("from"), "", fmt.Sprintf("a rejected game is legal with --from %v", t.Suggestion)},
		{t.Suggestion != nil && given("from"), "", fmt.Sprintf("a rejected game is legal with --from %v; without --from, each game's language is detected", t.Suggestion)},
		{t.Warnings[pgn.AmbiguousLanguage] > 0, "from", "--from LANG settles the games that are legal in two languages"},
		{t.Warnings[pgn.Encoding] > 0, "encoding", "if names or comments look wrong, give the character set with --encoding NAME"},
		{len(byKind(t.Warnings)) > 0 && !given("report"), "warnings", "--warnings or --report FILE shows each warning with its place"},
	} {
		if hint.applies && (hint.flag == "" || !given(hint.flag)) {
			detail("hint", hint.text)
		}
	}
}

func byKind(counts map[pgn.Kind]int64) (items []string) {
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		items = append(items, fmt.Sprintf("%d %v", counts[kind], kind))
	}
	return items
}
