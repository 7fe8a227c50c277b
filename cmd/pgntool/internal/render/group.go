package render

import (
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

const groupSeparator = " / "

// grouping is the fields of --split-by, whose values a row's group joins.
type grouping []string

func groupingOf(h *report.Header) grouping { return h.Options["split-by"] }

func (g grouping) title() string {
	var titles []string
	for _, field := range g {
		titles = append(titles, title(field))
	}
	return strings.Join(titles, groupSeparator)
}

func (g grouping) hasColour() bool { return slices.Contains(g, "colour") }

// values takes a group apart. It is nil if a value holds the separator, as a team's name can.
func (g grouping) values(group string) []string {
	if len(g) == 1 {
		return []string{group}
	}
	values := strings.Split(group, groupSeparator)
	if len(values) != len(g) {
		return nil
	}
	return values
}

// colour is the player's in a group, or "" if the report is not split by it.
func (g grouping) colour(group string) string {
	first := slices.Index(g, "colour")
	values := strings.Split(group, groupSeparator)
	if first < 0 || len(values) < len(g) {
		return ""
	}
	// Each separator inside an earlier value moves the colour one place on.
	last := first + len(values) - len(g)
	if first == len(g)-1 {
		first = last
	}
	for _, value := range values[first : last+1] {
		if value == report.AsWhite || value == report.AsBlack || value == report.AsBoth {
			return value
		}
	}
	return ""
}

func (g grouping) scoreTitle() string {
	if g.hasColour() {
		return playersScore
	}
	return whitesScore
}

// points is a row's score for the side that scoreTitle names.
func (g grouping) points(row *stats.OpeningRow) points {
	switch g.colour(row.Group) {
	case report.AsBlack:
		return points{row.Black, row.Draws, row.White}
	case report.AsBoth:
		return points{}
	}
	return whitePoints(row.Score)
}

// openingsNotes explains the columns of a report of openings.
func openingsNotes(o *report.Openings) []string {
	group := groupingOf(&o.Header)
	hasNoSide := func(row stats.OpeningRow) bool { return group.colour(row.Group) == report.AsBoth }
	switch {
	case len(o.Options["player"]) > 0 && !group.hasColour():
		return []string{ratingNote, "For the player's own score, add --split-by colour."}
	case slices.ContainsFunc(o.Rows, hasNoSide):
		return []string{ratingNote, `Games in which both players match have the colour "both", and no score.`}
	}
	return []string{ratingNote}
}

// commonRows is the rows that --min-games leaves.
func commonRows(o *report.Openings, minGames int64) []stats.OpeningRow {
	return slices.DeleteFunc(slices.Clone(o.Rows), func(row stats.OpeningRow) bool { return row.Games < minGames })
}
