package batch

import (
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// Counts accounts for every game: Read = Kept + Filtered + Duplicates + Rejected.
type Counts struct {
	Read       int64 `json:"read"`
	Kept       int64 `json:"kept"`
	Filtered   int64 `json:"filtered"`
	Duplicates int64 `json:"duplicates"`
	Rejected   int64 `json:"rejected"`
	// Repaired is the kept games that have a warning.
	Repaired int64 `json:"repaired"`
}

// Merge adds other counts.
func (c *Counts) Merge(other Counts) {
	c.Read += other.Read
	c.Kept += other.Kept
	c.Filtered += other.Filtered
	c.Duplicates += other.Duplicates
	c.Rejected += other.Rejected
	c.Repaired += other.Repaired
}

// Totals is what a run found.
type Totals struct {
	Counts
	// Errors counts the rejected games by their fault, and Warnings the warnings about all else.
	Errors, Warnings map[pgn.Kind]int64
	// Languages counts the kept games, in order of first appearance.
	Languages []LanguageCount
	// Truncated is set if an input stopped early, and that was allowed.
	Truncated bool
	// Unread counts what was skipped although it may hold games, such as a RAR archive in a folder.
	Unread int64
	// UnclearCharset counts the games that were read as Windows-1252 only because nothing showed their character set.
	UnclearCharset int64
	// Unseen is those of the filtered games that [Shortcuts] spared a look at.
	Unseen int64
	// OtherVariants counts the games that only [Options.Variants] filtered.
	OtherVariants int64
	// Stopped is set if a [Step] ended the run.
	Stopped bool
	// Suggestion is a language in which some rejected game is legal.
	Suggestion *pgn.Language
}

// LanguageCount is the games in one language.
type LanguageCount struct {
	Language *pgn.Language
	Games    int64
}

// count adds a game whose fate is final.
func (t *Totals) count(g *Game) {
	t.Read++
	if g.hasUnclearCharset {
		t.UnclearCharset++
	}
	if g.isOtherVariant {
		t.OtherVariants++
	}
	switch g.Fate {
	case Filtered:
		t.Filtered++
	case Duplicate:
		t.Duplicates++
	case Rejected:
		t.countRejected(g.Fault())
	default:
		t.countKept(g)
	}
}

func (t *Totals) countUnseen(games int64) {
	t.Read += games
	t.Filtered += games
	t.Unseen += games
}

func (t *Totals) countRejected(fault *replay.Diagnostic) {
	t.Rejected++
	addCount(&t.Errors, fault.Kind, 1)
	if t.Suggestion == nil {
		t.Suggestion = fault.Suggestion()
	}
}

func (t *Totals) countKept(g *Game) {
	t.Kept++
	t.addLanguage(g.Language, 1)
	if len(g.Diagnostics) > 0 {
		t.Repaired++
	}
	for i := range g.Diagnostics {
		addCount(&t.Warnings, g.Diagnostics[i].Kind, 1)
	}
}

func (t *Totals) addLanguage(language *pgn.Language, games int64) {
	for i := range t.Languages {
		if t.Languages[i].Language == language {
			t.Languages[i].Games += games
			return
		}
	}
	const room = 8 // a shorter slice would share a cache line with one that another worker counts in
	t.Languages = append(slices.Grow(t.Languages, room), LanguageCount{language, games})
}

func (t *Totals) merge(other *Totals) {
	t.Merge(other.Counts)
	for kind, n := range other.Errors {
		addCount(&t.Errors, kind, n)
	}
	for kind, n := range other.Warnings {
		addCount(&t.Warnings, kind, n)
	}
	t.Unseen += other.Unseen
	t.UnclearCharset += other.UnclearCharset
	t.OtherVariants += other.OtherVariants
	t.Truncated = t.Truncated || other.Truncated
	t.Stopped = t.Stopped || other.Stopped
	for _, count := range other.Languages {
		t.addLanguage(count.Language, count.Games)
	}
	if t.Suggestion == nil {
		t.Suggestion = other.Suggestion
	}
}

// reset empties the totals, and keeps their memory.
func (t *Totals) reset() {
	clear(t.Errors)
	clear(t.Warnings)
	*t = Totals{Errors: t.Errors, Warnings: t.Warnings, Languages: t.Languages[:0]}
}

func addCount(counts *map[pgn.Kind]int64, kind pgn.Kind, n int64) {
	if *counts == nil {
		*counts = map[pgn.Kind]int64{}
	}
	(*counts)[kind] += n
}
