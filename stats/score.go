package stats

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
)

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

// Tally is the results and the ratings of a row's games.
type Tally struct {
	Score
	// RatedGames have both ratings and are no forfeits, and RatingSum adds up both of each, so the mean
	// rating is RatingSum / (2 × RatedGames).
	RatedGames int64 `json:"rated_games"`
	RatingSum  int64 `json:"rating_sum"`
}

// TallyOf is the tally of one accepted game.
func TallyOf(g *replay.Game) (t Tally) {
	t.addGame(g)
	return t
}

func (t *Tally) addGame(g *replay.Game) {
	t.add(g.Result)
	ratings := ratingsOf(g)
	t.RatedGames += ratings.games
	t.RatingSum += ratings.sum
}

// Merge adds another tally.
func (t *Tally) Merge(other Tally) {
	t.Games += other.Games
	t.White += other.White
	t.Draws += other.Draws
	t.Black += other.Black
	t.Unfinished += other.Unfinished
	t.RatedGames += other.RatedGames
	t.RatingSum += other.RatingSum
}

// ratingSum adds up both ratings of the games that have both, and are no forfeits.
type ratingSum struct{ games, sum int64 }

func ratingsOf(g *replay.Game) ratingSum {
	white, black := tag.Ratings(g)
	if white == 0 || black == 0 || IsForfeit(g) {
		return ratingSum{}
	}
	return ratingSum{1, int64(white + black)}
}

func (r *ratingSum) merge(other ratingSum) {
	r.games += other.games
	r.sum += other.sum
}
