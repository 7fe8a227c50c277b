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
	best, closest := "", max(len(bare)/3, 2)+1
	for _, name := range names {
		lower := strings.ToLower(name)
		distance := smetrics.WagnerFischer(typed, lower, 1, 1, 1)
		if strings.Contains(lower, "_"+bare) || strings.HasPrefix(lower, typed) {
			distance = min(distance, 1)
		} else if strings.Contains(lower, bare) || len(lower) > 2 && strings.HasPrefix(typed, lower) {
			distance = min(distance, 2)
		}
		if distance < closest {
			best, closest = name, distance
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}
