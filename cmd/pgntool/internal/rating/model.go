package rating

import (
	"math"
	"slices"
)

// model is the likelihood of a pool's results. A strength is a rating in natural units: a lead of d expects the score 1 / (1 + e^-d).
type model struct {
	pairings  []Pairing
	strengths []float64
	// surplus is each player's points less those expected, which is the slope of the log-likelihood.
	surplus []float64
	// curvature has the variance of the points in each pairing.
	curvature laplacian
}

func newModel(players int, pairings []Pairing) *model {
	return &model{
		pairings:  pairings,
		strengths: make([]float64, players),
		surplus:   make([]float64, players),
		curvature: laplacian{links: make([]link, len(pairings))},
	}
}

// maximise is Newton's method. Moving each player in turn is simpler, but takes
// millions of rounds where few games join two regions or two eras.
func (m *model) maximise() (converged bool) {
	const (
		mostSteps = 200
		precision = 0.001 / eloPerUnit
	)
	for range mostSteps {
		m.differentiate()
		step := m.curvature.solve(m.surplus)
		centre(step)
		addScaled(m.strengths, m.safeShare(step), step)
		if max(slices.Max(step), -slices.Min(step)) < precision {
			return true
		}
	}
	return false
}

func (m *model) differentiate() {
	const leastVariance = 1e-12 // at 0, a lopsided pairing would cut the pool in two
	clear(m.surplus)
	for i, p := range m.pairings {
		expected := 1 / (1 + math.Exp(m.strengths[p.B]-m.strengths[p.A]))
		surplus := p.Points - p.Games*expected
		m.surplus[p.A] += surplus
		m.surplus[p.B] -= surplus
		m.curvature.links[i] = link{p.A, p.B, p.Games * max(expected*(1-expected), leastVariance)}
	}
}

// safeShare is how much of a step makes the results more likely. A step that changes no pairing's lead by more than 1 always does.
func (m *model) safeShare(step []float64) float64 {
	change := 0.0
	for _, p := range m.pairings {
		change = max(change, math.Abs(step[p.A]-step[p.B]))
	}
	share := 1.0
	for share*change > 1 && m.logLikelihood(share, step) < m.logLikelihood(share/2, step) {
		share /= 2
	}
	return share
}

// logLikelihood is that after a share of a step.
func (m *model) logLikelihood(share float64, step []float64) (sum float64) {
	for _, p := range m.pairings {
		lead := m.strengths[p.A] - m.strengths[p.B] + share*(step[p.A]-step[p.B])
		sum += p.Points*lead - p.Games*(max(lead, 0)+math.Log1p(math.Exp(-math.Abs(lead))))
	}
	return sum
}

// information is the variance of each player's points. Its inverse is the variance of their strength.
func (m *model) information() []float64 {
	sums := make([]float64, len(m.strengths))
	for _, l := range m.curvature.links {
		sums[l.a] += l.weight
		sums[l.b] += l.weight
	}
	return sums
}
