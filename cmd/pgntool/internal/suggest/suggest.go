// Package suggest offers the name that a user probably meant.
package suggest

import (
	"strings"

	"github.com/xrash/smetrics"
)

// Nearest is a clause that offers the name most like a mistyped one, or "".
func Nearest(typed string, names []string) string {
	const longest = 200
	typed = strings.ToLower(typed)
	bare := strings.TrimLeft(typed, "-")
	if len(bare) < 3 || len(bare) > longest {
		return ""
	}
	best := ""
	least := rank{guess: max(len(bare)/3, 2) + 1}
	for _, name := range names {
		r := rankOf(typed, strings.ToLower(name))
		if r.guess < least.guess || r.guess == least.guess && r.edits < least.edits {
			best = name
			least = r
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}

// rank is how far a name is from what was typed. The guess is less than the edits where one is a part of the other.
type rank struct{ guess, edits int }

func rankOf(typed, name string) rank {
	edits := smetrics.WagnerFischer(typed, name, 1, 1, 1)
	switch bare := strings.TrimLeft(typed, "-"); {
	case strings.Contains(name, "_"+bare), strings.Contains(strings.TrimLeft(name, "-"), "-"+bare): // elo is white_elo or --min-elo, rather than eco
		return rank{guess: 1}
	case strings.HasPrefix(name, typed):
		return rank{min(edits, 1), edits}
	case strings.Contains(name, bare), len(name) > 2 && strings.HasPrefix(typed, name):
		return rank{min(edits, 2), edits}
	}
	return rank{edits, edits}
}
