package tree

import (
	"maps"
	"slices"

	"github.com/pgntool/pgntool/stats"
)

// exampleSet gathers the examples of rows.
type exampleSet map[*stats.Example]struct{}

func (s exampleSet) addRow(row *stats.TreeRow) {
	for example := range row.Examples() {
		s[example] = struct{}{}
	}
}

func (s exampleSet) addBest(row *stats.TreeRow) {
	for example := range row.Examples() {
		s[example] = struct{}{}
		return
	}
}

// ranked has each game once, the best first.
func (s exampleSet) ranked() []*stats.Example {
	ranked := slices.SortedFunc(maps.Keys(s), (*stats.Example).Compare)
	return slices.CompactFunc(ranked, func(a, b *stats.Example) bool { return a.ID == b.ID })
}
