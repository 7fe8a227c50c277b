package count

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

//go:embed page
var pageFiles embed.FS

// countPage is the body of count.html.
type countPage struct {
	Headings []heading
	// Results heads the bars, if the rows have them.
	Results string
	Rows    []rowView
}

type heading struct {
	Name, SortKey   string
	IsKey, IsNumber bool
}

type rowView struct {
	Cells []cellView
	Bar   render.Bar
}

// cellView has the Value that the script sorts by, which is "" for a null.
type cellView struct {
	heading
	Text, Value string
}

func (c *counts) FillPage(p *render.Page, o report.Options) error {
	p.Parts = render.Parts{Files: pageFiles, Styles: []string{"base.css", "bar.css", "count.css"}, Scripts: []string{"dom.js", "sort.js", "count.js"}}
	p.Title = c.title()
	p.Figures = []render.Figure{render.CountFigure(c.Input.Kept, "game"), render.CountFigure(int64(c.common), "row")}
	if len(c.shown) == 0 {
		p.Nothing = c.nothing(o)
		return nil
	}
	body := &countPage{}
	for i, column := range c.Columns {
		body.Headings = append(body.Headings, heading{column.Name, strconv.Itoa(i), column.Kind == keyKind, column.isNumber()})
	}
	at := c.newCursor()
	if c.Sort == nil {
		body.Headings[at.keys].SortKey = "games" // by which the script takes the rows to be sorted
	}
	for i, texts := range c.readableRows() {
		at.seek(c.shown[i])
		var row rowView
		for column, text := range texts {
			value, _ := at.cell(column)
			row.Cells = append(row.Cells, cellView{body.Headings[column], text, string(value)})
		}
		row.Bar, body.Results = at.bar()
		body.Rows = append(body.Rows, row)
	}
	p.Body = body
	p.Footnotes = []string{c.perFootnote(), c.rareFootnote(o)}
	if len(c.shown) < c.common {
		p.Caveats = append(p.Caveats, fmt.Sprintf("This page has the first %s of %s; --top 0 writes all.", render.Grouped(int64(len(c.shown))), render.Counted(int64(c.common), "row")))
	}
	return nil
}

func (c *counts) title() string {
	var keys []string
	for _, key := range c.Columns[:c.Columns.keys()] {
		keys = append(keys, key.Name)
	}
	if keys == nil {
		return render.Title(c.noun()) + "s"
	}
	return render.Title(c.noun()) + "s by " + strings.Join(keys, ", ")
}

// bar shows the results of a row that has the default columns.
func (at *cursor) bar() (_ render.Bar, title string) {
	switch n, asked := at.numbers, at.Options["columns"]; {
	case len(n) != 1+len(gameResults):
	case slices.Equal(asked, gameResults):
		return render.ColourBar(stats.Score{Games: n[0], White: n[1], Draws: n[2], Black: n[3], Unfinished: n[4]}), "White · draw · Black"
	case slices.Equal(asked, playerResults):
		bar := render.Bar{Games: n[0]}
		for i, class := range []string{"win", "draw", "loss", "unfinished"} {
			bar.Parts = append(bar.Parts, render.BarPart{Class: class, Name: playerResults[i], Count: n[1+i]})
		}
		return bar, "win · draw · loss"
	}
	return render.Bar{}, ""
}
