package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

func (s *summary) WriteTable(p render.Printer, options report.Options) error {
	top := options.Top
	p.Sentences(cmp.Or(s.NoGames(), render.Counted(s.Games, "game")+", "+render.Counted(s.Plies, "ply")))
	if view := viewOfPlayer(s, top); view != nil {
		view.print(p)
	}
	// The padding lines the sections up with each other.
	countWidth := len(render.Grouped(max(s.Plies, s.Input.Read)))
	for _, section := range sectionsOf(s, true) {
		entries := slices.DeleteFunc(slices.Clone(section.Entries), func(e entry) bool { return e.Count == 0 })
		if len(entries) == 0 {
			continue
		}
		var rows [][]string
		for _, e := range entries[:min(len(entries), top)] {
			rows = append(rows, []string{
				fmt.Sprintf("%-21s", e.Label), fmt.Sprintf("%*s", countWidth, render.Grouped(e.Count)),
				fmt.Sprintf("%6s", render.Percent(e.Count, section.Whole)), strings.Repeat("█", render.BarCells(e.Count, section.Largest())),
			})
		}
		if len(entries) > top {
			rows = append(rows, []string{fmt.Sprintf("and %d more", len(entries)-top)})
		}
		p.Section(section.Title, "lrrl", rows, section.Footnote)
	}
	return nil
}

func (view *playerView) print(p render.Printer) {
	cells := func(r resultsRow) []string {
		return []string{r.Label, render.Grouped(r.Games), render.Grouped(r.Wins), render.Grouped(r.Draws), render.Grouped(r.Losses), r.Points().String(), r.Opponents, r.Performance}
	}
	headings := []string{"", "Games", "Wins", "Draws", "Losses", render.PlayersScore}
	rows := [][]string{append(slices.Clone(headings), "Opponents' rating", "Performance")}
	for _, record := range view.Records {
		rows = append(rows, cells(record))
	}
	p.Section(view.Name, "lrrrrrrr", rows, view.Footnotes...)
	rows = [][]string{headings}
	for _, opponent := range view.Opponents {
		rows = append(rows, cells(opponent))
	}
	if len(view.Opponents) > 0 {
		p.Section("Commonest opponents", "lrrrrrrr", rows, view.MoreOpponents)
	}
}
