package stats

import "github.com/pgntool/pgntool/pgn"

// Score counts games by result.
type Score struct {
	Games      int64 `json:"games"`
	White      int64 `json:"white"`
	Draws      int64 `json:"draws"`
	Black      int64 `json:"black"`
	Unfinished int64 `json:"unfinished"`
}

func (s *Score) add(result pgn.Result) { s.addGames(result, 1) }

func (s *Score) addGames(result pgn.Result, games int64) {
	s.Games += games
	switch result {
	case pgn.WhiteWins:
		s.White += games
	case pgn.BlackWins:
		s.Black += games
	case pgn.Draw:
		s.Draws += games
	default:
		s.Unfinished += games
	}
}

// Merge adds another score.
func (s *Score) Merge(other Score) {
	s.Games += other.Games
	s.White += other.White
	s.Draws += other.Draws
	s.Black += other.Black
	s.Unfinished += other.Unfinished
}

// ratingSum adds up both ratings of the games that have both.
type ratingSum struct{ games, sum int64 }

func ratingsOf(g *pgn.Game) ratingSum {
	white, black := Ratings(g)
	if white == 0 || black == 0 {
		return ratingSum{}
	}
	return ratingSum{1, int64(white + black)}
}

func (r *ratingSum) merge(other ratingSum) {
	r.games += other.games
	r.sum += other.sum
}
