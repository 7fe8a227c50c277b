package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

// playerView is the player's side of a stats report, for a table or a page.
type playerView struct {
	Name               string
	Records, Opponents []resultsRow
	Notes              []string
	MoreOpponents      string
}

// resultsRow is some of the player's games. The two ratings may be empty.
type resultsRow struct {
	Label string
	report.Results
	Opponents, Performance string
}

// Points is the player's score.
func (r resultsRow) Points() points { return points{r.Wins, r.Draws, r.Losses} }

// viewOfPlayer is nil if the report has no player, or no games.
func viewOfPlayer(s *report.Stats, mostOpponents int) *playerView {
	p := s.Player
	if p == nil || s.Games == 0 {
		return nil
	}
	view := &playerView{
		Name:    playerName(s),
		Records: []resultsRow{rowOfRecord("In all", &p.Record), rowOfRecord("As White", &p.White), rowOfRecord("As Black", &p.Black)},
	}
	if p.RatedGames > 0 {
		view.Notes = append(view.Notes, "The opponents' mean rating and the performance come from "+counted(p.RatedGames, "finished game")+" against rated opponents.")
	}
	if p.Unfinished > 0 {
		view.Notes = append(view.Notes, "The score leaves out "+counted(p.Unfinished, "unfinished game")+".")
	}
	if p.BothSides > 0 {
		view.Notes = append(view.Notes, "This leaves out "+counted(p.BothSides, "game")+" in which both players match.")
	}
	for _, opponent := range p.Opponents[:min(len(p.Opponents), mostOpponents)] {
		view.Opponents = append(view.Opponents, resultsRow{Label: opponent.Name, Results: opponent.Results})
	}
	if more := len(p.Opponents) - mostOpponents; more > 0 {
		view.MoreOpponents = "and " + grouped(int64(more)) + " more"
	}
	return view
}

func rowOfRecord(label string, r *report.Record) resultsRow {
	row := resultsRow{Label: label, Results: r.Results}
	if r.Performance != nil {
		row.Opponents = strconv.FormatInt(*r.OpponentRating, 10)
		row.Performance = strconv.FormatInt(*r.Performance, 10)
	}
	return row
}

// playerName lists the names that matched, so that a namesake is noticed.
func playerName(s *report.Stats) string {
	const most = 3
	matched := s.Player.Names
	switch len(matched) {
	case 0:
		return strings.Join(s.Options["player"], " or ")
	case 1:
		return matched[0].Name
	}
	var names []string
	for _, named := range matched[:min(len(matched), most)] {
		names = append(names, fmt.Sprintf("%s (%s)", named.Name, grouped(named.Games)))
	}
	if more := len(matched) - most; more > 0 {
		names = append(names, counted(int64(more), "other name"))
	}
	return strings.Join(names, "; ")
}
