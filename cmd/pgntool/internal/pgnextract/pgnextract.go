// Package pgnextract says what to write for a flag of pgn-extract. It reads the tables of the manual's page, when it is asked.
package pgnextract

import (
	"iter"
	"strings"

	"github.com/pgntool/pgntool/docs"
)

// entry is one use of a flag, such as "-w 100", and what takes its place. That is "" if nothing does.
type entry struct{ example, equivalent string }

// Advise is a clause about a flag as it was typed, or "" if pgn-extract has no such flag.
func Advise(typed string) string {
	var best entry
	most := 0
	for e := range entries() {
		flag, _, _ := strings.Cut(e.example, " ")
		if fit := fitOf(typed, flag); fit > most {
			best, most = e, fit
		}
	}
	switch {
	case most == 0:
		return ""
	case best.equivalent == "":
		return "; pgn-extract's " + best.example + " has no equivalent"
	}
	return "; in place of pgn-extract's " + best.example + ", use " + best.equivalent
}

// fitOf is 0 for another flag. A short one has its value attached, as in -TwTal, so the longest common start fits best.
func fitOf(typed, flag string) int {
	common := 0
	for common < min(len(typed), len(flag)) && typed[common] == flag[common] {
		common++
	}
	switch {
	case typed != flag && (common < len("-T") || strings.HasPrefix(flag, "--")):
		return 0
	case (common == len(typed)) == (common == len(flag)): // both go on, or neither
		return 2*common + 1
	}
	return 2 * common
}

// entries reads the rows that have the cells "pgn-extract", "pgntool" and "differences", and those of two cells, which have no equivalent.
func entries() iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for line := range strings.Lines(docs.PgnExtract) {
			if !strings.HasPrefix(line, "| `") {
				continue
			}
			cells := strings.Split(strings.TrimSuffix(strings.TrimSpace(line), " |"), " |")
			examples := codeSpans(cells[0])
			for i, example := range examples {
				e := entry{example: example}
				if len(cells) > 2 {
					e.equivalent = equivalentOf(cells[1], i, len(examples))
				}
				if !yield(e) {
					return
				}
			}
		}
	}
}

// equivalentOf picks from a cell that lists one command for each of its row's flags, and else takes all of it.
func equivalentOf(cell string, index, flags int) string {
	cell = strings.TrimSpace(cell)
	if commands := strings.Split(cell, "`, `"); len(commands) == flags {
		cell = commands[index]
	}
	return strings.ReplaceAll(cell, "`", "")
}

func codeSpans(cell string) (spans []string) {
	for i, part := range strings.Split(cell, "`") {
		if i%2 == 1 {
			spans = append(spans, part)
		}
	}
	return spans
}
