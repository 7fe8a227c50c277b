package tree

import (
	"cmp"
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// side is the colour of the player whom a page is about.
type side string

const (
	noSide     side = ""
	whiteSide  side = "white"
	blackSide  side = "black"
	eitherSide side = "either"
)

func (t *tree) playersSide() side {
	hasWhite, hasBlack := len(t.Options["white"]) > 0, len(t.Options["black"]) > 0
	switch {
	case t.GamesByColour != nil:
		return eitherSide
	case hasWhite && !hasBlack:
		return whiteSide
	case hasBlack && !hasWhite:
		return blackSide
	}
	return noSide
}

// sideFinder tells the player's side in a game. There is none if both names match.
func (t *tree) sideFinder() func(*stats.Example) side {
	if always := t.playersSide(); always != eitherSide {
		return func(*stats.Example) side { return always }
	}
	finder := players.NewSearch(t.Options["player"]).NewFinder()
	return func(e *stats.Example) side {
		switch hasWhite, hasBlack := finder.Finds([]byte(e.White)), finder.Finds([]byte(e.Black)); {
		case hasWhite == hasBlack:
			return noSide
		case hasWhite:
			return whiteSide
		}
		return blackSide
	}
}

// pageTitle has the player first, where a narrow screen does not cut it off.
func (t *tree) pageTitle(root string) string {
	who, white, black := t.named("player"), t.named("white"), t.named("black")
	switch {
	case white != "" && black != "":
		who = cmp.Or(who, white+" – "+black)
	case white != "":
		who = cmp.Or(who, white+" with White")
	case black != "":
		who = cmp.Or(who, black+" with Black")
	}
	if t.Variant != rules.Standard {
		return cmp.Or(who, "Explorer") + " in " + t.Variant.Title() + ", from " + root
	}
	if who == "" {
		return "Explorer from " + root
	}
	return who + ", from " + root
}

// named is whom a flag asked for: as the games spell the name if they agree, and else as it was typed.
func (t *tree) named(flag string) string {
	if len(t.Options[flag]) == 1 && len(t.Spellings) == 1 {
		return t.Spellings.Commonest()[0]
	}
	return t.Asked(flag)
}

func (t *tree) colourFootnote() string {
	if t.GamesByColour == nil {
		if len(t.Options["player"]) > 0 {
			return "An earlier release counted some of the games, without the player's colour. So the page cannot show the player's score."
		}
		return ""
	}
	if both := t.Games - t.GamesByColour[0] - t.GamesByColour[1]; both > 0 {
		return fmt.Sprintf("The player's score and each colour leave out %s in which both players match.", render.Counted(both, "game"))
	}
	return ""
}

// view is the rows of a graph's nodes among some games, by the index of the node.
type view [][]stats.TreeRow

// viewsOf has all games, and then those with each colour, if the tree tells them apart.
func (t *tree) viewsOf(g *graph) []view {
	all := make(view, len(g.nodes))
	for i, n := range g.nodes {
		all[i] = n.rows
	}
	views := []view{all}
	for _, rows := range t.rowsByColour {
		some := make(view, len(g.nodes))
		for row := range rows {
			if n := g.byKey[row.From]; n != nil {
				some[n.index] = append(some[n.index], row)
			}
		}
		views = append(views, some)
	}
	return views
}
