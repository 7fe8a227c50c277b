package rating

import (
	"math"
	"testing"
)

// The expected figures are those that fastchess gives for the same counts.
func TestAMatchHasTheFiguresOfFastchess(t *testing.T) {
	for _, c := range []struct {
		trials                             Trials
		elo, margin, nelo, neloMargin, los float64
	}{
		{Trials{96, 111, 136}, 40.70, 30.43, 49.77, 36.77, 99.60},
		{Trials{34, 54, 63, 64, 75}, 55.58, 27.65, 57.94, 28.28, 100},
		{Trials{332, 433, 498, 333, 334}, -8.64, 10.33, -9.17, 10.96, 5.05},
	} {
		got := c.trials.Lead()
		want := []float64{c.elo, c.margin, c.nelo, c.neloMargin, c.los}
		for i, figure := range []float64{got.Elo, got.Margin, got.Normalised.Elo, got.Normalised.Margin, 100 * got.Superiority} {
			if !isNear(figure, want[i], 0.005) {
				t.Errorf("%v gives %+v, want %v", c.trials, got, want)
			}
		}
	}
	for _, c := range []struct {
		trials          Trials
		elo0, elo1, llr float64
	}{
		{Trials{36027, 68692, 36433}, 0, 2, 0.92},
		{Trials{10650, 20431, 10871}, -1.75, 0.25, 2.30},
		{Trials{365, 16618, 36229, 16974, 390}, 0, 2, 2.25},
		{Trials{127, 4883, 10712, 5150, 104}, -1.75, 0.25, 3.01},
		{Trials{0, 0, 0, 0, 5550}, 0, 5, 111.80},
		{Trials{2, 0, 13, 3, 12}, 0, 5, 0.32},
		{Trials{0, 0, 0}, 0, 5, math.NaN()},
	} {
		if got := c.trials.LLR(c.elo0, c.elo1); !isNear(got, c.llr, 0.005) {
			t.Errorf("%v gives the LLR %v, want %v", c.trials, got, c.llr)
		}
	}
}
