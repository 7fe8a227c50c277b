package render

import (
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

const opponentsOnPage = 10

// statsPage is the body of stats.html.
type statsPage struct {
	Overall *bar
	Player  *playerView
	Charts  []section
}

func (p *page) fillStats(s *report.Stats) {
	body := &statsPage{Player: viewOfPlayer(s, opponentsOnPage)}
	p.Title = "Games"
	p.Body = body
	p.Figures = []figure{countFigure(s.Games, "game")}
	if s.Games > 0 {
		p.Figures = append(p.Figures, figure{fmt.Sprintf("%.1f", float64(s.Plies)/float64(2*s.Games)), "moves a game"})
		p.addOverall(s, body)
	}
	for _, section := range sectionsOf(s, true) {
		section.Entries = slices.DeleteFunc(section.Entries, func(e entry) bool { return e.Count == 0 })
		if section.isWorthAChart() {
			body.Charts = append(body.Charts, section)
		}
	}
}

// addOverall shows the results from the player's side if there is one, and else from White's.
func (p *page) addOverall(s *report.Stats, body *statsPage) {
	results := s.Results
	score := stats.Score{Games: s.Games, White: results["white"], Draws: results["draws"], Black: results["black"], Unfinished: results["unfinished"]}
	overall := colourBar(score)
	scored := figure{whitePoints(score).String(), whitesScore}
	if body.Player != nil {
		all := body.Player.Records[0]
		overall = playerBar(all.Results)
		scored = figure{all.Points().String(), "player's score"}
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
		return s.Entries[0].Label != stats.Unknown && s.Name != "languages"
	}
	return len(s.Entries) > 1
}
