package rating

import (
	"math"
	"slices"
)

// Trials counts one side's results in a match by their half points: three counts for single games, or five for pairs of games.
// The figures are those of fastchess and Fishtest.
type Trials []int64

// distribution is the chance of each score of a trial, from nothing to all in even steps.
type distribution []float64

func (d distribution) score(i int) float64 { return float64(i) / float64(len(d)-1) }

// moments is the mean and the standard deviation of the score.
func (d distribution) moments() (mean, deviation float64) {
	for i, chance := range d {
		mean += chance * d.score(i)
	}
	variance := 0.0
	for i, chance := range d {
		variance += chance * (d.score(i) - mean) * (d.score(i) - mean)
	}
	return mean, math.Sqrt(variance)
}

// observed is the distribution of the trials and their number, if a score that never occurred counts as unseen.
func (t Trials) observed(unseen float64) (d distribution, total float64) {
	for _, count := range t {
		d = append(d, max(float64(count), unseen))
		total += d[len(d)-1]
	}
	for i := range d {
		d[i] /= total
	}
	return d, total
}

// normalisedScale converts a lead over an even score, in standard deviations of a trial, into normalised Elo.
func (t Trials) normalisedScale() float64 {
	gamesInTrial := float64(len(t)-1) / 2
	return 2 * eloPerUnit / math.Sqrt(gamesInTrial)
}

// Lead is how much stronger a side is. A figure is infinite or NaN where the results set no bound to it.
type Lead struct {
	Estimate
	// Normalised is on a scale that does not depend on how often games are drawn.
	Normalised Estimate
	// Superiority is the chance that the side is the stronger one.
	Superiority float64
}

// Lead estimates it.
func (t Trials) Lead() Lead {
	d, total := t.observed(0)
	mean, deviation := d.moments()
	standardError := deviation / math.Sqrt(total)
	margin := margin95 * standardError
	return Lead{
		Estimate:    Estimate{difference(mean), (difference(mean+margin) - difference(mean-margin)) / 2},
		Normalised:  Estimate{t.normalisedScale() * (mean - 0.5) / deviation, t.normalisedScale() * margin / deviation},
		Superiority: math.Erfc((0.5-mean)/standardError/math.Sqrt2) / 2,
	}
}

// LLR is the logarithm of how much more likely the results are under a lead of elo1 than of elo0, in normalised Elo.
func (t Trials) LLR(elo0, elo1 float64) (llr float64) {
	if slices.Max(t) == 0 {
		return math.NaN()
	}
	d, total := t.observed(0.001) // a score that is impossible would leave some leads unreachable
	under0 := d.nearestWith(elo0 / t.normalisedScale())
	under1 := d.nearestWith(elo1 / t.normalisedScale())
	for i, chance := range d {
		llr += total * chance * math.Log(under1[i]/under0[i])
	}
	return llr
}

// nearestWith is the distribution under which d is the most likely, of those whose mean lies lead deviations above an even score.
// That condition is not linear, so each round meets its tangent at the last answer.
func (d distribution) nearestWith(lead float64) distribution {
	const rounds = 100
	nearest := distribution(slices.Repeat([]float64{1 / float64(len(d))}, len(d)))
	excess := make([]float64, len(d))
	for range rounds {
		mean, deviation := nearest.moments()
		for i := range excess {
			spread := (d.score(i) - mean) / deviation
			excess[i] = d.score(i) - 0.5 - lead*deviation*(1+spread*spread)/2
		}
		tilt := d.tiltToCancel(excess)
		for i := range nearest {
			nearest[i] = d[i] / (1 + tilt*excess[i])
		}
	}
	return nearest
}

// tiltToCancel finds by bisection the Lagrange multiplier with which the mean of excess becomes 0.
func (d distribution) tiltToCancel(excess []float64) float64 {
	low, high := -1/slices.Max(excess), -1/slices.Min(excess) // beyond these a chance would be negative
	if low > high {
		return math.NaN()
	}
	for range 64 {
		tilt, mean := (low+high)/2, 0.0
		for i, chance := range d {
			mean += chance * excess[i] / (1 + tilt*excess[i])
		}
		if mean > 0 {
			low = tilt
		} else {
			high = tilt
		}
	}
	return (low + high) / 2
}
