package tree

import (
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

func (t *tree) WriteTable(p render.Printer, options report.Options) error {
	g := connect(t, options.Top, options.MinGames)
	p.Line("From %s", g.rootTitle(options.Book))
	p.Line("%s", t.FEN)
	p.Line("")
	if sentence := g.noMoves(t, options.MinGames); sentence != "" {
		p.Sentences(sentence)
		return nil
	}
	rows := [][]string{{"Move", "Games", "Share", render.WhitesScore, render.RatingTitle, "Results"}}
	// A position that two move orders reach is unfolded under the first.
	unfolded := map[*node]bool{}
	var unfold func(n *node, indent string, ply int)
	unfold = func(n *node, indent string, ply int) {
		unfolded[n] = true
		for _, e := range n.edges {
			rows = append(rows, []string{
				indent + moveNumber(ply) + " " + e.SAN, render.Grouped(e.Games), render.Percent(e.Games, t.Games),
				render.WhitePoints(e.Score).String(), render.MeanRating(e.Tally), render.ResultBar(e.Score),
			})
			if !unfolded[e.to] {
				unfold(e.to, indent+"  ", ply+1)
			}
		}
	}
	unfold(g.nodes[0], "", g.root.Position.Ply())
	p.Columns("", "lrrrrl", rows)
	p.Footer(t.Games, render.RatingFootnote, t.leftOut(), render.RareFootnote(g.rare, "row", options.MinGames))
	if g.capped {
		p.TopFootnote(g.shown, g.rows-g.rare)
	}
	return nil
}

// moveNumber is "1." for the first ply of a game, and "1..." for the second.
func moveNumber(ply int) string { return strconv.Itoa(ply/2+1) + [2]string{".", "..."}[ply%2] }
