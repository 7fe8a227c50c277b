// Package rating turns results into Elo figures: a performance, the ratings of a pool of players,
// and the statistics of a match. It knows no games. A figure that the results do not settle is NaN.
package rating

import "math"

const (
	// eloPerUnit converts the natural logarithm of the odds into Elo points.
	eloPerUnit = 400 / math.Ln10
	// margin95 is the number of standard deviations that hold 95% of a normal distribution.
	margin95 = 1.959963984540054
)

// difference is the lead at which Elo's formula expects a share of the points.
func difference(share float64) float64 { return eloPerUnit * math.Log(share/(1-share)) }

// Performance is the rating at which Elo's formula expects a score against the mean opponent, in one game or more.
func Performance(games, halfPoints, opponentRatingSum int64) int64 {
	const mostDifference = 800 // a score of all or nothing would be infinite
	mean := float64(opponentRatingSum) / float64(games)
	lead := difference(float64(halfPoints) / float64(2*games))
	return int64(math.Round(mean + min(max(lead, -mostDifference), mostDifference)))
}
