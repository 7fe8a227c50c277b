package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
)

// The editions of the rules by which flags select games. A report that names none has the first.
const (
	firstRules   = 1
	currentRules = 2
)

// changedFilters is the options that can keep other games under the first rules.
var changedFilters = []string{"player", "white", "black", "tag", "opening", "speed", "where"}

// SetOptions records the flags of the run that made the report.
func (h *Header) SetOptions(options map[string][]string) {
	h.Options = options
	if len(h.changedFilters()) > 0 {
		h.FilterRules = []int{currentRules}
	}
}

func (h *Header) changedFilters() []string {
	return slices.DeleteFunc(slices.Clone(changedFilters), func(name string) bool { return len(h.Options[name]) == 0 })
}

func (h *Header) rules() []int {
	if len(h.FilterRules) == 0 {
		return []int{firstRules}
	}
	return h.FilterRules
}

// addSelection takes over what another report says of how its games were chosen.
func (h *Header) addSelection(added *Header) {
	h.FilterRules = slices.Compact(slices.Sorted(slices.Values(slices.Concat(h.FilterRules, added.rules()))))
	if h.Spellings == nil {
		h.Spellings = players.Tally{}
	}
	for name, games := range added.Spellings {
		h.Spellings[name] += games
	}
}

// settleSelection leaves out of a sum what would be true of only some of its games.
func (h *Header) settleSelection() {
	if slices.Contains(h.FilterRules, firstRules) {
		h.Spellings = nil
	}
	if slices.Equal(h.FilterRules, []int{firstRules}) {
		h.FilterRules = nil
	}
}

// Warnings is what a reader must know about the parts that a report was merged from, in sentences.
func Warnings(r Report) (warnings []string) {
	if summable, ok := r.(Summable); ok {
		warnings = summable.MergeWarnings()
	}
	if h := r.Head(); len(h.FilterRules) > 1 {
		flags := "--" + strings.Join(h.changedFilters(), " and --")
		warnings = append(warnings, "Some of the games were selected by another release, in which "+flags+" can keep other games.")
	}
	return warnings
}

// ListSpellings names them all with their games, so that a namesake is noticed.
func ListSpellings(tally players.Tally) string {
	var items []string
	for _, name := range tally.Commonest() {
		items = append(items, fmt.Sprintf("%s (%s)", name, render.Grouped(tally[name])))
	}
	return strings.Join(items, "; ")
}

// whoCounts is the line at the top of a table or a page that is about players, or "".
func (h *Header) whoCounts() string {
	if len(h.Spellings) == 0 {
		return ""
	}
	return "Names counted: " + ListSpellings(h.Spellings)
}
