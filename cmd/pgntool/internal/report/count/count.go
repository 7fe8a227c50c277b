// Package count is the report of the command count: a row for each combination of some keys, with counts, sums, means and extremes.
package count

import (
	"errors"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// Kind is the report of counts.
var Kind = &report.Kind{Name: "count", TakesMinGames: true, Decode: decode, OwnFormats: []report.Format{{Name: "epd", Write: writeEPD}}}

// counts is the report, with the fields of its JSON.
type counts struct {
	report.Header
	Columns columns `json:"columns"`
	// Sort is the order that was asked for. It changes no count, so reports may differ in it.
	Sort []string `json:"sort,omitempty"`

	table *grouping.Table
	// shown is the rows to write, in order. common is how many have enough games, whether they are shown or not.
	shown  []int32
	common int
}

// per is what the report counts.
func (c *counts) per() field.Per {
	return field.Per(max(slices.IndexFunc(field.Pers, func(name string) bool { return slices.Contains(c.Options["per"], name) }), 0))
}

// noun is what the first number of a row counts.
func (c *counts) noun() string {
	if c.per() == field.PerMove {
		return "move"
	}
	return "game"
}

func (c *counts) Check(a *report.Audit) {
	var all int64
	for row := 0; row < c.table.Len() && !a.Failed(); row++ {
		key, numbers := c.table.Row(row)
		c.Columns.check(a, numbers)
		if numbers[0] == 0 && len(key) > 0 {
			a.Fail("a row counts nothing")
		}
		all += numbers[0]
		a.AddsUp("the counts of all rows", all, all)
	}
	switch per := c.per(); {
	case per == field.PerGame:
		a.AddsUp("the kept games", c.Input.Kept, all)
	case per == field.PerPlayer && c.Options["rows"] == nil:
		a.AddsUp("the players of the kept games", 2*c.Input.Kept, all)
	case per == field.PerPlayer:
		a.Within("the players", all, 2*c.Input.Kept)
	}
}

func (c *counts) MergeWarnings() []string { return nil }

// sum adds to the first report that it is given.
type sum struct{ total *counts }

func (c *counts) NewSum(func() *stats.Book) report.Sum { return &sum{} }

func (s *sum) Add(r report.Summable) error {
	added := r.(*counts)
	if s.total == nil {
		s.total = &counts{Columns: added.Columns, Sort: added.Sort, table: added.table}
		return nil
	}
	if !slices.Equal(s.total.Columns, added.Columns) {
		return errors.New("its columns are not those of the reports before")
	}
	if !slices.Equal(s.total.Sort, added.Sort) {
		s.total.Sort = nil
	}
	s.total.table.Add(added.table, s.total.Columns.add)
	return nil
}

func (s *sum) Total() report.Summable { return s.total }
