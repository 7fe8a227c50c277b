package summary

import (
	"embed"
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/stats"
)

const opponentsOnPage = 10

//go:embed page
var pageFiles embed.FS

var pageParts = render.Parts{
	Files:  pageFiles,
	Styles: []string{"base.css", "bar.css", "stats.css"},
}

// statsPage is the body of stats.html.
type statsPage struct {
	Overall *render.Bar
	Player  *playerView
	Charts  []section
}

func (s *summary) FillPage(p *render.Page, _ report.Options) error {
	p.Parts = pageParts
	body := &statsPage{Player: viewOfPlayer(s, opponentsOnPage)}
	p.Title = "Games"
	p.Body = body
	p.Figures = []render.Figure{render.CountFigure(s.Games, "game")}
	if s.Games > 0 {
		p.Figures = append(p.Figures, render.Figure{Value: fmt.Sprintf("%.1f", float64(s.Plies)/float64(2*s.Games)), Label: "moves a game"})
		s.addOverall(p, body)
	}
	for _, section := range sectionsOf(s, true) {
		section.Entries = slices.DeleteFunc(section.Entries, func(e entry) bool { return e.Count == 0 })
		// A player's page has that player's results by colour, beside which those of all games would mislead.
		if section.isWorthAChart() && (section.Name != "results" || body.Player == nil) {
			body.Charts = append(body.Charts, section)
		}
	}
	return nil
}

// addOverall shows the results from the player's side if there is one, and else from White's.
func (s *summary) addOverall(p *render.Page, body *statsPage) {
	results := s.Results
	score := stats.Score{Games: s.Games, White: results["white"], Draws: results["draws"], Black: results["black"], Unfinished: results["unfinished"]}
	overall := render.ColourBar(score)
	scored := render.Figure{Value: render.WhitePoints(score).String(), Label: render.WhitesScore}
	if body.Player != nil {
		all := body.Player.Records[0]
		overall = all.Bar()
		scored = render.Figure{Value: all.Points().String(), Label: "player's score"}
	}
	if overall.Games > 0 {
		body.Overall = &overall
	}
	if scored.Value != "" {
		p.Figures = append(p.Figures, scored)
	}
}

// isWorthAChart is false for a section that says only that nothing is known, or that all is in one language.
func (s section) isWorthAChart() bool {
	if len(s.Entries) == 1 {
		return s.Entries[0].Label != tag.Unknown && s.Name != "languages"
	}
	return len(s.Entries) > 1
}
