package count

import (
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// Colour is the one key that is no field: the side of the player whom --player names.
const Colour = "colour"

// Grouping is the keys of --split-by.
type Grouping struct {
	// Names has each key once, in its one spelling.
	Names []string
	keys  []*field.Field // nil for the colour
}

// ParseGrouping finds the keys of these names.
func ParseGrouping(names []string) (g Grouping, err error) {
	for _, name := range names {
		if !strings.HasPrefix(name, field.TagPrefix) {
			name = strings.Replace(strings.ToLower(name), "color", Colour, 1)
		}
		if slices.Contains(g.Names, name) {
			continue
		}
		var key *field.Field
		if name != Colour {
			key, err = field.Key(name)
		}
		if err != nil {
			return Grouping{}, err
		}
		g.Names = append(g.Names, name)
		g.keys = append(g.keys, key)
	}
	return g, nil
}

// appendName appends the name of the group that a row's game is in.
func (g Grouping) appendName(dst []byte, row *field.Row, sought *query.Players) []byte {
	for i, key := range g.keys {
		if i > 0 {
			dst = append(dst, " / "...)
		}
		if key == nil {
			dst = append(dst, colourOf(sought, row.Game)...)
		} else {
			dst = key.AppendLabel(dst, row)
		}
	}
	return dst
}

// colourOf takes no side in a game between two players who both match.
func colourOf(sought *query.Players, g *replay.Game) string {
	switch {
	case !sought.Plays(rules.White, g):
		return report.AsBlack
	case !sought.Plays(rules.Black, g):
		return report.AsWhite
	}
	return report.AsBoth
}
