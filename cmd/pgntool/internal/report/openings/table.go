package openings

import (
	"cmp"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

func (o *openings) WriteTable(p render.Printer, options report.Options) error {
	common := o.commonRows(options.MinGames)
	if len(common) == 0 {
		p.Sentences(cmp.Or(o.NoGames(), render.NoneWithEnough("opening", options.MinGames)))
		return nil
	}
	names := new(stats.Openings)
	if o.grain() == stats.ByECO {
		names = o.namesIn(options.Book())
	}
	rows := [][]string{{"Opening", o.groupTitle(), "Games", o.scoreTitle(), render.RatingTitle, "Results"}}
	for _, row := range common[:min(len(common), options.Top)] {
		rows = append(rows, []string{
			strings.TrimSpace(row.Key + " " + names.Name(row.Key)), row.Group.String(), render.Grouped(row.Games), o.score(&row).String(), render.MeanRating(row.Tally), render.ResultBar(row.Score),
		})
	}
	p.Columns("", "llrrrl", rows)
	p.Footer(o.Input.Kept, o.footnotes()...)
	p.Sentences(render.RareFootnote(len(o.Rows)-len(common), "row", options.MinGames))
	if len(common) > options.Top {
		p.TopFootnote(options.Top, len(common))
	}
	return nil
}

func (o *openings) WriteCSV(p render.Printer, options report.Options) {
	p.Line("key,group," + render.TallyColumns + ",fen,moves")
	for _, row := range o.commonRows(options.MinGames) {
		p.Line("%s,%s,%s,%d,%d,%s,%s", render.TextCell(row.Key), render.TextCell(row.Group.String()), render.ScoreCells(row.Score),
			row.RatedGames, row.RatingSum, render.TextCell(row.FEN), render.TextCell(row.Moves))
	}
}
