package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

func writeTable(p printer, r report.Report, options Options) (err error) {
	options.Top = cmp.Or(options.Top, math.MaxInt)
	switch r := r.(type) {
	case *report.Stats:
		p.stats(r, options.Top)
	case *report.Openings:
		p.openings(r, options)
	case *report.Tree:
		err = p.tree(r, options)
	}
	p.sentences(caveats(r)...)
	return err
}

func (p printer) stats(s *report.Stats, top int) {
	p.sentences(cmp.Or(noGames(s), counted(s.Games, "game")+", "+counted(s.Plies, "ply")))
	if view := viewOfPlayer(s, top); view != nil {
		p.player(view)
	}
	// The padding lines the sections up with each other.
	countWidth := len(grouped(max(s.Plies, s.Input.Read)))
	for _, section := range sectionsOf(s, true) {
		entries := slices.DeleteFunc(slices.Clone(section.Entries), func(e entry) bool { return e.Count == 0 })
		if len(entries) == 0 {
			continue
		}
		var rows [][]string
		for _, e := range entries[:min(len(entries), top)] {
			rows = append(rows, []string{
				fmt.Sprintf("%-21s", e.Label), fmt.Sprintf("%*s", countWidth, grouped(e.Count)),
				fmt.Sprintf("%6s", percent(e.Count, section.Whole)), strings.Repeat("█", barCells(e.Count, section.Largest())),
			})
		}
		if len(entries) > top {
			rows = append(rows, []string{fmt.Sprintf("and %d more", len(entries)-top)})
		}
		p.section(section.Title, "lrrl", rows, section.Note)
	}
}

func (p printer) section(heading, align string, rows [][]string, notes ...string) {
	p.line("")
	p.line("%s", heading)
	p.columns("  ", align, rows)
	for _, note := range notes {
		if note != "" {
			p.line("  %s", note)
		}
	}
}

func (p printer) player(view *playerView) {
	cells := func(r resultsRow) []string {
		return []string{r.Label, grouped(r.Games), grouped(r.Wins), grouped(r.Draws), grouped(r.Losses), r.Points().String(), r.Opponents, r.Performance}
	}
	headings := []string{"", "Games", "Wins", "Draws", "Losses", playersScore}
	rows := [][]string{append(slices.Clone(headings), "Opponents", "Performance")}
	for _, record := range view.Records {
		rows = append(rows, cells(record))
	}
	p.section(view.Name, "lrrrrrrr", rows, view.Notes...)
	rows = [][]string{headings}
	for _, opponent := range view.Opponents {
		rows = append(rows, cells(opponent))
	}
	if len(view.Opponents) > 0 {
		p.section("Commonest opponents", "lrrrrrrr", rows, view.MoreOpponents)
	}
}

func (p printer) openings(o *report.Openings, options Options) {
	common := commonRows(o, options.MinGames)
	if len(common) == 0 {
		p.sentences(cmp.Or(noGames(o), noneWithEnough("opening", options.MinGames)))
		return
	}
	group := groupingOf(&o.Header)
	rows := [][]string{{"Opening", group.title(), "Games", group.scoreTitle(), ratingTitle, "Results"}}
	for _, row := range common[:min(len(common), options.Top)] {
		rows = append(rows, []string{
			row.Key, row.Group, grouped(row.Games), group.points(&row).String(), meanRating(row.RatedGames, row.RatingSum), resultBar(row.Score),
		})
	}
	p.columns("", "llrrrl", rows)
	p.footer(o.Input.Kept, openingsNotes(o)...)
	p.sentences(rareNote(len(o.Rows)-len(common), "row", options.MinGames))
	if len(common) > options.Top {
		p.topNote(options.Top, len(common))
	}
}

func (p printer) footer(games int64, notes ...string) {
	p.line("")
	p.line("%s.  %s", counted(games, "game"), resultLegend)
	p.sentences(notes...)
}

func (p printer) topNote(shown, rows int) {
	p.line("%s of %s; --top 0 shows all.", grouped(int64(shown)), counted(int64(rows), "row"))
}

func (p printer) tree(t *report.Tree, options Options) error {
	g, err := connect(t, options.Top, options.MinGames)
	if err != nil {
		return err
	}
	p.line("From %s", g.rootTitle(options.Book))
	p.line("%s", t.Root)
	p.line("")
	if sentence := g.noMoves(t, options.MinGames); sentence != "" {
		p.sentences(sentence)
		return nil
	}
	rows := [][]string{{"Move", "Games", "Share", whitesScore, ratingTitle, "Results"}}
	// A position that two move orders reach is unfolded under the first.
	unfolded := map[*node]bool{}
	var unfold func(n *node, indent string, ply int)
	unfold = func(n *node, indent string, ply int) {
		unfolded[n] = true
		for _, e := range n.edges {
			rows = append(rows, []string{
				indent + report.MoveNumber(ply) + " " + e.SAN, grouped(e.Games), percent(e.Games, t.Games),
				whitePoints(e.Score).String(), meanRating(e.RatedGames, e.RatingSum), resultBar(e.Score),
			})
			if !unfolded[e.to] {
				unfold(e.to, indent+"  ", ply+1)
			}
		}
	}
	unfold(g.nodes[0], "", g.root.Position.Ply())
	p.columns("", "lrrrrl", rows)
	p.footer(t.Games, ratingNote, rareNote(g.rare, "row", options.MinGames))
	if g.capped {
		p.topNote(g.shown, g.rows-g.rare)
	}
	return nil
}
