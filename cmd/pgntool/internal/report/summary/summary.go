// Package summary is the report of the command stats: the overall figures of a collection, and the results of one player.
package summary

import (
	"encoding/json"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/stats"
)

// Kind is the report of stats.
var Kind = &report.Kind{Name: "stats", Reads: []string{"speed", "year", "mean_elo"}, Decode: decode}

// summary is the report, with the fields of its JSON.
type summary struct {
	report.Header
	stats.Counts
	Rejections map[string]int64 `json:"rejections"`
	// Player is there with --player, unless some of the games were counted without it.
	Player *Player `json:"player,omitempty"`
}

func decode(text []byte) (report.Summable, error) {
	s := new(summary)
	return s, json.Unmarshal(text, s)
}

func (s *summary) WriteJSON(j *report.JSONWriter) { j.WriteHead(s) }

func (s *summary) Check(a *report.Audit) {
	a.AddsUp("the kept games", s.Input.Kept, s.Games)
	a.Table("results", s.Games, s.Results)
	a.Table("endings", s.Games, s.Endings)
	a.Table("outcomes", s.Games, s.Outcomes)
	a.Table("speeds", s.Games, s.Speeds)
	a.Table("ratings", s.Games, s.Ratings)
	a.Table("lengths", s.Games, s.Lengths)
	a.Table("years", s.Games, s.Years)
	a.Table("languages", s.Games, s.Languages)
	a.Table("rejections", s.Input.Rejected, s.Rejections)
	var plies []int64
	for length, games := range s.Lengths {
		n, _ := strconv.ParseInt(length, 10, 64)
		plies = append(plies, n*games)
	}
	a.AddsUp("the plies", s.Plies, plies...)
	for _, n := range s.Moves {
		a.Within("the special moves", n, s.Plies)
	}
	if s.Player != nil {
		s.Player.check(a, s.Games)
	}
}
