package openings

import (
	"cmp"
	"embed"
	"maps"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// mostChoices keeps a filter to what a menu can show. Other values are found by searching.
const mostChoices = 200

//go:embed page
var pageFiles embed.FS

var pageParts = render.Parts{
	Files:   pageFiles,
	Styles:  []string{"base.css", "bar.css", "board.css", "openings.css"},
	Scripts: []string{"dom.js", "board.js", "sort.js", "search.js", "openings.js"},
}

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
	// Name is that of an ECO code.
	Name    string
	Points  render.Points
	Rating  string
	Bar     render.Bar
	Flipped bool
	// Choices is the row's place in the menu of each filter.
	Choices []int
}

func (o *openings) FillPage(p *render.Page, options report.Options) error {
	p.Parts = pageParts
	names := o.namesIn(options.Book())
	o.setNamings(names)
	body := &openingsPage{GroupTitle: o.groupTitle(), ScoreTitle: o.scoreTitle()}
	for _, row := range o.commonRows(options.MinGames) {
		if row.Moves == "" {
			row.FEN = "" // the first release's position, which can be a sideline
		}
		body.Rows = append(body.Rows, openingView{
			OpeningRow: row, Name: names.Name(row.Key), Points: o.score(&row), Rating: render.MeanRating(row.Tally),
			Bar: render.ColourBar(row.Score), Flipped: o.colour(&row) == grouping.AsBlack,
		})
	}
	for key := range o.keys() {
		body.addFilter(o, key)
	}
	p.Title = "Openings"
	p.Figures = []render.Figure{render.CountFigure(o.Input.Kept, "game"), render.CountFigure(int64(len(body.Rows)), "row")}
	if len(body.Rows) == 0 {
		p.Nothing = cmp.Or(p.Nothing, render.NoneWithEnough("opening", options.MinGames))
		return nil
	}
	p.Body = body
	p.Footnotes = append(o.footnotes(), render.RareFootnote(len(o.Rows)-len(body.Rows), "row", options.MinGames))
	if o.lacksNamings() {
		p.Footnotes = append(p.Footnotes, "Rows that an earlier release counted get their boards from merge --book, with the book that they were counted by.")
	}
	return nil
}

// addFilter adds a menu for one key, if its values are few and every row's is known.
func (b *openingsPage) addFilter(o *openings, key int) {
	ofRows := make([]string, len(b.Rows))
	places := map[string]int{}
	for i, row := range b.Rows {
		value, known := o.value(row.Group, key)
		if !known {
			return
		}
		ofRows[i] = value
		places[value] = 0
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
	name := query.NameIn(o.keys()[key])
	b.Filters = append(b.Filters, groupFilter{name, render.Title(name), values})
}

// compareLabels puts numbers and bands in their order, and what is unknown last.
func compareLabels(a, b string) int {
	return cmp.Or(cmp.Compare(render.LeadingNumber(a), render.LeadingNumber(b)), cmp.Compare(a, b))
}
