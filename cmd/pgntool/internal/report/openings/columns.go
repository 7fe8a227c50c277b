package openings

import (
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/stats"
)

func (o *openings) groupTitle() string {
	var titles []string
	for _, key := range o.keys() {
		titles = append(titles, render.Title(query.NameIn(key)))
	}
	return strings.Join(titles, stats.GroupSeparator)
}

func (o *openings) hasColour() bool { return slices.Contains(o.keys(), grouping.Colour) }

// value is that of one key in a group. It can be unknown in a group that an earlier release stored as mere text.
func (o *openings) value(group stats.Group, key int) (_ string, known bool) {
	if values := group.Values(); len(values) == len(o.keys()) {
		return values[key], true
	}
	colours := slices.DeleteFunc(strings.Split(group.String(), stats.GroupSeparator), func(part string) bool {
		return part != grouping.AsWhite && part != grouping.AsBlack && part != grouping.AsBoth
	})
	if o.keys()[key] == grouping.Colour && len(colours) == 1 {
		return colours[0], true
	}
	return "", false
}

// colour is the player's in a row, or "" if that is not known.
func (o *openings) colour(row *stats.OpeningRow) string {
	key := slices.Index(o.keys(), grouping.Colour)
	if key < 0 {
		return ""
	}
	colour, _ := o.value(row.Group, key)
	return colour
}

func (o *openings) scoreTitle() string {
	if o.hasColour() {
		return render.PlayersScore
	}
	return render.WhitesScore
}

// score is a row's points for the side that scoreTitle names.
func (o *openings) score(row *stats.OpeningRow) render.Points {
	switch colour := o.colour(row); {
	case !o.hasColour(), colour == grouping.AsWhite:
		return render.WhitePoints(row.Score)
	case colour == grouping.AsBlack:
		return render.Points{Wins: row.Black, Draws: row.Draws, Losses: row.White}
	}
	return render.Points{}
}

// footnotes explains the columns.
func (o *openings) footnotes() []string {
	hasNoSide := func(row stats.OpeningRow) bool { return o.colour(&row) == grouping.AsBoth }
	switch {
	case len(o.Options["player"]) > 0 && !o.hasColour():
		return []string{render.RatingFootnote, "For the player's own score, add --split-by colour."}
	case slices.ContainsFunc(o.Rows, hasNoSide):
		return []string{render.RatingFootnote, `Games in which both players match have the colour "both", and no score.`}
	}
	return []string{render.RatingFootnote}
}
