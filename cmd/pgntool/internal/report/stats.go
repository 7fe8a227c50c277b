package report

import (
	"strconv"

	"github.com/pgntool/pgntool/stats"
)

// Stats is the report of stats.
type Stats struct {
	Header
	stats.Counts
	Rejections map[string]int64 `json:"rejections"`
	// Player is there with --player, unless some of the games were counted without it.
	Player *Player `json:"player,omitempty"`
}

func (s *Stats) tables() []*map[string]int64 {
	return []*map[string]int64{
		&s.Results, &s.Endings, &s.Outcomes, &s.Moves, &s.Speeds,
		&s.Ratings, &s.Lengths, &s.Years, &s.Languages, &s.Rejections,
	}
}

func (s *Stats) check(a *audit) {
	a.addsUp("the kept games", s.Input.Kept, s.Games)
	a.table("results", s.Games, s.Results)
	a.table("endings", s.Games, s.Endings)
	a.table("outcomes", s.Games, s.Outcomes)
	a.table("speeds", s.Games, s.Speeds)
	a.table("ratings", s.Games, s.Ratings)
	a.table("lengths", s.Games, s.Lengths)
	a.table("years", s.Games, s.Years)
	a.table("languages", s.Games, s.Languages)
	a.table("rejections", s.Input.Rejected, s.Rejections)
	var plies []int64
	for length, games := range s.Lengths {
		n, _ := strconv.ParseInt(length, 10, 64)
		plies = append(plies, n*games)
	}
	a.addsUp("the plies", s.Plies, plies...)
	for _, n := range s.Moves {
		a.within("the special moves", n, s.Plies)
	}
	if s.Player != nil {
		s.Player.check(a, s.Games)
	}
}

type statsSum struct {
	Stats
	player      PlayerCount
	lacksPlayer bool
}

func (*Stats) newSum() bodySum {
	sum := new(statsSum)
	for _, table := range sum.tables() {
		*table = map[string]int64{}
	}
	return sum
}

func (s *statsSum) add(r Report) error {
	added := r.(*Stats)
	s.Games += added.Games
	s.Plies += added.Plies
	sums := s.tables()
	for i, table := range added.tables() {
		for key, n := range *table {
			(*sums[i])[key] += n
		}
	}
	if added.Player == nil {
		s.lacksPlayer = true
	} else {
		s.player.merge(added.Player)
	}
	return nil
}

func (s *statsSum) total() Report {
	if !s.lacksPlayer {
		s.Player = s.player.total()
	}
	return &s.Stats
}
