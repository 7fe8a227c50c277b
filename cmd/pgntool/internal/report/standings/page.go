package standings

import (
	"cmp"
	"embed"
	"fmt"
	"sort"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/pgn/tag"
)

// These keep a page to what a phone can open. They leave room for the largest open tournaments.
const (
	mostSectionsOnPage = 200
	mostRowsOnPage     = 2000
	mostResultsOnPage  = 100_000
	mostMarksOnPage    = 25_000
)

//go:embed page
var pageFiles embed.FS

// section is a ranking as standings.html shows it.
type section struct {
	*ranking
	ID, Title string
	Rows      []row
	// Grid is nil if the results are not shown.
	Grid  *grid
	Match *match
	// More says what is left out, or is "".
	More  string
	shown map[int32]bool
}

// Shows reports whether the player with a rank has a row.
func (s *section) Shows(rank int32) bool { return s.shown[rank] }

// Halves writes points as players do.
func (f figure) Halves() string { return withHalf(int64(2 * f)) }

func (s *standings) FillPage(p *render.Page, options report.Options) error {
	p.Parts = render.Parts{Files: pageFiles, Styles: []string{"base.css", "standings.css"}}
	p.Title = "Standings"
	var sections []*section
	var games, players, rare int64
	for _, r := range s.rankings {
		rows := r.commonRows(options.MinGames)
		games += r.games
		players += int64(len(r.rows))
		rare += int64(len(r.rows) - len(rows))
		if len(rows) > 0 {
			sections = append(sections, &section{ranking: r, ID: fmt.Sprint("s", len(sections)+1), Title: shortened(r.group.String()), Rows: rows, Match: r.match})
		}
	}
	p.Figures = []render.Figure{render.CountFigure(players, "player"), render.CountFigure(games, "game")}
	if s.isSplit() {
		p.Figures[0] = render.CountFigure(int64(len(s.rankings)), "table")
	} else if len(s.rankings) == 1 {
		p.Title = cmp.Or(s.rankings[0].event.title(), p.Title)
	}
	p.Footnotes = s.unused.sentences()
	if len(sections) == 0 {
		p.Nothing = s.nothing(options.MinGames)
		return nil
	}
	if s.unused[forfeited].Games > 0 {
		p.Footnotes = append(p.Footnotes, "A forfeit is shown as + or −.")
	}
	p.Footnotes = append(append(s.footnotes(), p.Footnotes...), render.RareFootnote(int(rare), "player", options.MinGames))
	if len(sections) > mostSectionsOnPage {
		p.Caveats = append(p.Caveats, firstOf(mostSectionsOnPage, len(sections), "table"))
		sections = sections[:mostSectionsOnPage]
	}
	limitRows(sections)
	addGrids(sections)
	p.Body = sections
	return nil
}

// title is "" unless all games name one event.
func (e event) title() string {
	if e.isMixed || tag.IsBlankOrDash([]byte(e.name)) {
		return ""
	}
	return shortened(e.name)
}

func firstOf(shown, all int, noun string) string {
	return fmt.Sprintf("These are the first %s of %s. CSV and JSON have them all.", render.Grouped(int64(shown)), render.Counted(int64(all), noun))
}

// limitRows cuts the longest sections to one length, so that all rows fit the page.
func limitRows(sections []*section) {
	length := sort.Search(mostRowsOnPage, func(length int) bool {
		rows := 0
		for _, s := range sections {
			rows += min(len(s.Rows), length+1)
		}
		return rows > mostRowsOnPage
	})
	for _, s := range sections {
		if len(s.Rows) > length {
			s.More = firstOf(length, len(s.Rows), "player")
			s.Rows = s.Rows[:length]
		}
	}
}

// addGrids shows the results of each section, as far as the page has room.
func addGrids(sections []*section) {
	room := int64(mostMarksOnPage)
	for _, s := range sections {
		g := newGrid(s.ranking)
		if g == nil {
			continue
		}
		s.shown = map[int32]bool{}
		var marks int64
		for _, row := range s.Rows {
			s.shown[int32(row.Rank)] = true
			marks += g.mostMarks(row)
		}
		if marks <= room {
			room -= marks
			s.Grid = g
		}
	}
}

// NameParts is the player's name, cut where a narrow screen may break it though it has no space.
func (r row) NameParts() []string { return strings.SplitAfter(shortened(r.Player), ",") }
