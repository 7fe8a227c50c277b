package standings

import (
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

// groupFields names a group of --split-by, as a report of openings does.
type groupFields struct {
	Group  string   `json:"group,omitempty"`
	Values []string `json:"group_values,omitempty"`
}

type groupRow struct {
	groupFields
	row
}

type groupMatch struct {
	groupFields
	*match
}

func (s *standings) WriteJSON(j *report.JSONWriter) {
	keys := grouping.NewStored(s.Options["split-by"])
	groupOf := func(r *ranking) groupFields { return groupFields{r.group.String(), keys.Listed(r.group)} }
	head := struct {
		*report.Header
		Match   *match       `json:"match,omitempty"`
		Matches []groupMatch `json:"matches,omitempty"`
	}{Header: &s.Header}
	for _, r := range s.rankings {
		if !s.isSplit() {
			head.Match = r.match
		} else if r.match != nil {
			head.Matches = append(head.Matches, groupMatch{groupOf(r), r.match})
		}
	}
	j.WriteHead(head)
	report.WriteList(j, "unused", slices.Values(s.unused.listed()), func(u unused) []byte { return j.Encode(u) })
	rows := func(yield func(groupRow) bool) {
		for _, r := range s.rankings {
			group := groupOf(r)
			for _, row := range r.rows {
				if !yield(groupRow{group, row}) {
					return
				}
			}
		}
	}
	report.WriteList(j, "rows", rows, func(row groupRow) []byte { return j.Encode(row) })
}

// listed is the reasons that have games.
func (all *unusedGames) listed() (list []unused) {
	for reason, u := range all {
		if u.Games > 0 {
			u.Reason = reasons[reason].name
			list = append(list, u)
		}
	}
	return list
}
