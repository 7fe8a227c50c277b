package render

import (
	"cmp"
	"maps"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// mostChoices keeps a filter to what a menu can show. Other values are found by searching.
const mostChoices = 200

// openingsPage is the body of openings.html.
type openingsPage struct {
	GroupTitle, ScoreTitle string
	Filters                []groupFilter
	Rows                   []openingView
}

// groupFilter is a menu of the values of one field of --split-by.
type groupFilter struct {
	Field, Title string
	Values       []string
}

type openingView struct {
	stats.OpeningRow
	Points  points
	Rating  string
	Bar     bar
	Flipped bool
	// Choices is the row's place in the menu of each filter.
	Choices []int
}

func (p *page) fillOpenings(o *report.Openings, options Options) {
	if o.LacksNamings() {
		o.AddNamings(options.Book())
	}
	group := groupingOf(&o.Header)
	body := &openingsPage{GroupTitle: group.title(), ScoreTitle: group.scoreTitle()}
	for _, row := range commonRows(o, options.MinGames) {
		if row.Moves == "" {
			row.FEN = "" // the first release's position, which can be a sideline
		}
		body.Rows = append(body.Rows, openingView{
			OpeningRow: row, Points: group.points(&row), Rating: meanRating(row.RatedGames, row.RatingSum),
			Bar: colourBar(row.Score), Flipped: group.colour(row.Group) == report.AsBlack,
		})
	}
	for i := range group {
		body.addFilter(group, i)
	}
	p.Title = "Openings"
	p.Figures = []figure{countFigure(o.Input.Kept, "game"), countFigure(int64(len(body.Rows)), "row")}
	if len(body.Rows) == 0 {
		p.Nothing = cmp.Or(p.Nothing, noneWithEnough("opening", options.MinGames))
		return
	}
	p.Body = body
	p.Notes = append(openingsNotes(o), rareNote(len(o.Rows)-len(body.Rows), "row", options.MinGames))
	if o.LacksNamings() {
		p.Notes = append(p.Notes, "Rows that an earlier release counted get their boards from merge --book, with the book that they were counted by.")
	}
}

// addFilter adds a menu for one field, if its values are few and every row's is known.
func (b *openingsPage) addFilter(group grouping, field int) {
	ofRows := make([]string, len(b.Rows))
	places := map[string]int{}
	for i, row := range b.Rows {
		switch values := group.values(row.Group); {
		case values != nil:
			ofRows[i] = values[field]
		case group[field] == "colour":
			ofRows[i] = group.colour(row.Group)
		default:
			return
		}
		places[ofRows[i]] = 0
	}
	if len(places) > mostChoices {
		return
	}
	values := slices.SortedFunc(maps.Keys(places), compareLabels)
	for place, value := range values {
		places[value] = place
	}
	for i := range b.Rows {
		b.Rows[i].Choices = append(b.Rows[i].Choices, places[ofRows[i]])
	}
	b.Filters = append(b.Filters, groupFilter{group[field], title(group[field]), values})
}

// compareLabels puts numbers and bands in their order, and what is unknown last.
func compareLabels(a, b string) int {
	return cmp.Or(cmp.Compare(leadingNumber(a), leadingNumber(b)), cmp.Compare(a, b))
}
