package summary

import (
	"math"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/rating"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
)

// Results counts games from one player's side.
type Results struct {
	Games      int64 `json:"games"`
	Wins       int64 `json:"wins"`
	Draws      int64 `json:"draws"`
	Losses     int64 `json:"losses"`
	Unfinished int64 `json:"unfinished"`
}

func (r *Results) merge(other Results) {
	r.Games += other.Games
	r.Wins += other.Wins
	r.Draws += other.Draws
	r.Losses += other.Losses
	r.Unfinished += other.Unfinished
}

func (r *Results) check(a *report.Audit) {
	a.AddsUp("the player's games", r.Games, r.Wins, r.Draws, r.Losses, r.Unfinished)
}

// Record is a player's results, and the strength of the opponents.
type Record struct {
	Results
	// The rated games are the finished ones against an opponent with a rating, less the forfeits.
	RatedGames        int64 `json:"rated_games"`
	RatedHalfPoints   int64 `json:"rated_half_points"`
	OpponentRatingSum int64 `json:"opponent_rating_sum"`
	// OpponentRating and Performance follow from the three above. They are nil without rated games.
	OpponentRating *int64 `json:"opponent_rating"`
	Performance    *int64 `json:"performance"`
}

func (r *Record) merge(other *Record) {
	r.Results.merge(other.Results)
	r.RatedGames += other.RatedGames
	r.RatedHalfPoints += other.RatedHalfPoints
	r.OpponentRatingSum += other.OpponentRatingSum
}

// rate works out the mean opponent and the performance.
func (r *Record) rate() {
	if r.RatedGames == 0 {
		return
	}
	mean := float64(r.OpponentRatingSum) / float64(r.RatedGames)
	r.OpponentRating = new(int64(math.Round(mean)))
	r.Performance = new(rating.Performance(r.RatedGames, r.RatedHalfPoints, r.OpponentRatingSum))
}

func (r *Record) check(a *report.Audit) {
	r.Results.check(a)
	a.Ratings(r.RatedGames, r.Games-r.Unfinished, r.OpponentRatingSum)
	a.Within("the player's half points", r.RatedHalfPoints, min(2*r.RatedGames, 2*r.Wins+r.Draws))
}
