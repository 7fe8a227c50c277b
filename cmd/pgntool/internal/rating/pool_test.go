package rating

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func expected(lead float64) float64 { return 1 / (1 + math.Pow(10, -lead/400)) }

// plainPool finds the largest pool from the table of who reaches whom.
func plainPool(players int, pairings []Pairing) (largest []int) {
	reaches := make([][]bool, players)
	for i := range reaches {
		reaches[i] = make([]bool, players)
		reaches[i][i] = true
	}
	for _, p := range pairings {
		reaches[p.A][p.B] = reaches[p.A][p.B] || p.Points > 0
		reaches[p.B][p.A] = reaches[p.B][p.A] || p.Points < p.Games
	}
	for via := range players {
		for i := range players {
			for j := range players {
				reaches[i][j] = reaches[i][j] || reaches[i][via] && reaches[via][j]
			}
		}
	}
	tied := false
	for i := range players {
		var pool []int
		for j := range players {
			if reaches[i][j] && reaches[j][i] {
				pool = append(pool, j)
			}
		}
		if len(pool) >= len(largest) && pool[0] == i {
			tied = len(pool) == len(largest)
			largest = pool
		}
	}
	if tied {
		return nil
	}
	return largest
}

// zermelo rates a pool by the iteration of 1929, which shares nothing with Fit.
func zermelo(players int, pool []int, pairings []Pairing) []Estimate {
	pairings = slices.DeleteFunc(slices.Clone(pairings), func(p Pairing) bool {
		return !slices.Contains(pool, int(p.A)) || !slices.Contains(pool, int(p.B))
	})
	powers := slices.Repeat([]float64{1}, players)
	for change := 1.0; change > 1e-11; {
		points, rates := make([]float64, players), make([]float64, players)
		for _, p := range pairings {
			points[p.A] += p.Points
			points[p.B] += p.Games - p.Points
			rates[p.A] += p.Games / (powers[p.A] + powers[p.B])
			rates[p.B] += p.Games / (powers[p.A] + powers[p.B])
		}
		change = 0
		for _, i := range pool {
			next := math.Sqrt(powers[i] * points[i] / rates[i])
			change = max(change, math.Abs(next/powers[i]-1))
			powers[i] = next
		}
	}
	mean := 0.0
	for _, i := range pool {
		mean += 400 * math.Log10(powers[i]) / float64(len(pool))
	}
	variances := make([]float64, players)
	for _, p := range pairings {
		share := powers[p.A] / (powers[p.A] + powers[p.B])
		variances[p.A] += p.Games * share * (1 - share)
		variances[p.B] += p.Games * share * (1 - share)
	}
	estimates := slices.Repeat([]Estimate{{math.NaN(), math.NaN()}}, players)
	for _, i := range pool {
		estimates[i] = Estimate{400*math.Log10(powers[i]) - mean, 1.959964 * 400 / math.Log(10) / math.Sqrt(variances[i])}
	}
	return estimates
}

// play gives two players of a lead some games, each as two halves that are won or lost.
func play(random *rand.Rand, a, b, games int, lead float64) Pairing {
	p := Pairing{A: int32(a), B: int32(b), Games: float64(games)}
	for range 2 * games {
		if random.Float64() < expected(lead) {
			p.Points += 0.5
		}
	}
	return p
}

func isNear(got, want, tolerance float64) bool {
	return math.Abs(got-want) <= tolerance || math.IsNaN(got) && math.IsNaN(want)
}

func TestFitAgreesWithAnIndependentComputation(t *testing.T) {
	rated, unrated := 0, 0
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		players := 2 + random.IntN(20)
		var pairings []Pairing
		for range random.IntN(4 * players) {
			a := random.IntN(players)
			b := (a + 1 + random.IntN(players-1)) % players
			pairings = append(pairings, play(random, a, b, random.IntN(2+int(seed%9)), float64(50*(a-b))))
		}
		want := zermelo(players, plainPool(players, pairings), pairings)
		for i, got := range Fit(players, pairings) {
			if !isNear(got.Elo, want[i].Elo, 0.001) || !isNear(got.Margin, want[i].Margin, 0.01) {
				t.Fatalf("seed %d, player %d: got %v, want %v", seed, i, got, want[i])
			}
			if math.IsNaN(got.Elo) {
				unrated++
			} else {
				rated++
			}
		}
	}
	if rated < 500 || unrated < 500 {
		t.Errorf("the test has %d rated players and %d others", rated, unrated)
	}
}

// At the maximum, each player has scored just what the ratings expect.
func TestFitSolvesLargePoolsOfAnyShape(t *testing.T) {
	const players = 20_000
	random := rand.New(rand.NewPCG(1, 0))
	for name, opponents := range map[string]func(a int) []int{
		"a chain":   func(int) []int { return nil },
		"eras":      func(a int) []int { return []int{a + 2 + random.IntN(20), a + 2 + random.IntN(20)} },
		"a grid":    func(a int) []int { return []int{a + 300} },
		"a server":  func(a int) []int { return []int{a + 1 + random.IntN(players-a), a + 1 + random.IntN(players-a)} },
		"one upset": func(a int) []int { return []int{players - 1 + a} },
	} {
		var pairings []Pairing
		for a := range players - 1 {
			pairings = append(pairings, Pairing{int32(a), int32(a + 1), 2, 0.5 * float64(1+random.IntN(2))})
			for _, b := range opponents(a) {
				if b < players {
					pairings = append(pairings, play(random, a, b, 1, 400))
				}
			}
		}
		estimates := Fit(players, pairings)
		surplus := make([]float64, players)
		for _, p := range pairings {
			over := p.Points - p.Games*expected(estimates[p.A].Elo-estimates[p.B].Elo)
			surplus[p.A] += over
			surplus[p.B] -= over
		}
		if worst := slices.Max(surplus); !isNear(worst, 0, 1e-6) {
			t.Errorf("%s: a player scored %g more than expected", name, worst)
		}
	}
}

func TestFitSolvesLopsidedResults(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 1))
		players := 3 + random.IntN(30)
		var pairings []Pairing
		for a := range players {
			games := math.Pow(10, float64(random.IntN(6)))
			pairings = append(pairings, Pairing{int32(a), int32((a + 1) % players), games, games - 0.5*float64(random.IntN(2))})
		}
		estimates := Fit(players, pairings)
		surplusIn := func(p Pairing) float64 { return p.Points - p.Games*expected(estimates[p.A].Elo-estimates[p.B].Elo) }
		for _, p := range pairings { // in a ring, each gains from the next what the one before gains from them
			if !isNear(surplusIn(p)-surplusIn(pairings[0]), 0, 1e-5) {
				t.Fatalf("seed %d: %v gives %v", seed, pairings, estimates)
			}
		}
	}
}
