package tree

import (
	"embed"
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

// mostExplorerRows keeps a tree's page small enough for a phone.
const mostExplorerRows = 50_000

//go:embed page
var pageFiles embed.FS

var pageParts = render.Parts{
	Files:  pageFiles,
	Styles: []string{"base.css", "bar.css", "board.css", "explorer.css", "lists.css", "viewer.css", "reserves.css"},
	Scripts: []string{
		"dom.js", "board.js", "sort.js", "tree.js", "counts.js", "games.js", "pgn.js", "line.js", "moves.js", "remarks.js",
		"worst.js", "gamelist.js", "viewer.js", "reserves.js", "pointer.js", "address.js", "explorer.js", "controls.js",
	},
}

// explorer is the data of a tree's page, which page/tree.js describes. Lists stand in for objects, to keep it small.
type explorer struct {
	Ply      int    `json:"ply"`
	Lead     string `json:"lead"`
	Depth    int    `json:"depth"`
	MinGames int64  `json:"minGames"`
	Cap      int    `json:"cap"`
	// Side is that of the player whom the page is about.
	Side side `json:"side"`
	// Totals is the games that reach the root: all, and those with each colour where the reader can choose.
	Totals []int64 `json:"totals"`
	places
	shelf

	// Rule says which games count, and LeftOut how many do not.
	Rule    string `json:"-"`
	LeftOut string `json:"leftOut"`
}

func (t *tree) FillPage(p *render.Page, options report.Options) error {
	p.Parts = pageParts
	p.Nothing = t.noGames()
	g := connect(t, mostExplorerRows, options.MinGames)
	root := g.rootTitle(options.Book)
	p.Title = t.pageTitle(root)
	p.Figures = []render.Figure{render.CountFigure(t.Games, "game"), render.CountFigure(int64(g.shown), "move")}
	if p.Nothing != "" {
		return nil
	}
	depth := t.depth()
	e := &explorer{
		Ply: g.root.Position.Ply(), Lead: g.lineTo(g.nodes[0]), Depth: depth, MinGames: options.MinGames, Cap: mostExplorerRows,
		Side: t.playersSide(), Totals: append([]int64{t.Games}, t.GamesByColour...),
		Rule:    fmt.Sprintf("A game counts only if it passes through %s, and only for %s after that.", root, render.Counted(int64(depth), "ply")),
		LeftOut: t.leftOut(),
	}
	views := t.viewsOf(g)
	if err := e.shelf.fill(t, g, views); err != nil {
		return err
	}
	e.places.fill(g, views, &e.shelf, options)
	p.Body = e
	p.Footnotes = t.pageFootnotes(g, &e.shelf, options.MinGames)
	return nil
}

func (t *tree) pageFootnotes(g *graph, games *shelf, minGames int64) []string {
	footnotes := []string{
		"A tree that starts from a later position can show more games there, since it also counts those that arrive by another way, or later.",
		t.leftOut(), render.RatingFootnote, t.colourFootnote(), render.RareFootnote(g.rare, "move", minGames),
	}
	if g.capped {
		footnotes = append(footnotes, fmt.Sprintf("The page holds the %s most played of %s.", render.Grouped(int64(g.shown)), render.Counted(int64(g.rows-g.rare), "move")))
	}
	if t.Games > mostListed {
		footnotes = append(footnotes, fmt.Sprintf("Past %s, a page holds only the highest rated of each move.", render.Counted(mostListed, "game")))
	}
	if len(games.withoutMoves) > 0 {
		footnotes = append(footnotes, "Games that an earlier release stored have no moves, and cannot be played through.")
	}
	return footnotes
}
