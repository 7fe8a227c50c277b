package rating

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sort"
)

// factors is an approximate Cholesky factorisation of a [laplacian], by the method of Gao, Kyng and Spielman.
//
// Taking a player out of the equations joins all their neighbours to each other, which would soon link everyone.
// A random tree with the same expected weights stands in for those links, so their number never grows.
type factors []elimination

// elimination is a player, and the links that they had when they were taken out. Each weight is a share of total.
type elimination struct {
	player     int32
	total      float64
	neighbours []neighbour
}

type neighbour struct {
	player int32
	weight float64
}

func factorise(players int, links []link) factors {
	random := rand.New(rand.NewPCG(1, 1)) // fixed, so that the same games give the same digits
	order, turns := fewestLinksFirst(players, links, random)
	later := make([][]neighbour, players) // a link is kept by the one who is taken out first
	join := func(a, b int32, weight float64) {
		if turns[a] > turns[b] {
			a, b = b, a
		}
		later[a] = append(later[a], neighbour{b, weight})
	}
	for _, l := range links {
		join(l.a, l.b, l.weight)
	}
	all := make(factors, 0, players)
	weights := make([]float64, players)
	var sums []float64
	for _, player := range order[:players-1] {
		neighbours := lightestFirst(later[player], weights)
		total := 0.0
		sums = sums[:0]
		for _, n := range neighbours {
			total += n.weight
			sums = append(sums, total)
		}
		for i, n := range neighbours[:len(neighbours)-1] {
			heavier := total - sums[i]
			chosen := i + 1 + sort.SearchFloat64s(sums[i+1:len(sums)-1], sums[i]+random.Float64()*heavier)
			join(n.player, neighbours[chosen].player, n.weight*heavier/total)
		}
		for i := range neighbours {
			neighbours[i].weight /= total
		}
		all = append(all, elimination{player, total, neighbours})
	}
	return all
}

// fewestLinksFirst gives the order in which players are taken out, and each player's turn in it.
func fewestLinksFirst(players int, links []link, random *rand.Rand) (order []int32, turns []int) {
	counts := make([]int, players)
	for _, l := range links {
		counts[l.a]++
		counts[l.b]++
	}
	for _, player := range random.Perm(players) {
		order = append(order, int32(player))
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Compare(counts[a], counts[b]) })
	turns = make([]int, players)
	for turn, player := range order {
		turns[player] = turn
	}
	return order, turns
}

// lightestFirst adds up the links to each neighbour, and sorts them in place. weights is all 0, before and after.
func lightestFirst(neighbours []neighbour, weights []float64) []neighbour {
	distinct := neighbours[:0]
	for _, n := range neighbours {
		if weights[n.player] == 0 {
			distinct = append(distinct, n)
		}
		weights[n.player] += n.weight
	}
	for i, n := range distinct {
		distinct[i].weight = weights[n.player]
		weights[n.player] = 0
	}
	slices.SortFunc(distinct, func(a, b neighbour) int { return cmp.Compare(a.weight, b.weight) })
	return distinct
}

// solve writes over buffer an x that the approximate matrix turns into target.
func (f factors) solve(buffer, target []float64) []float64 {
	x := append(buffer[:0], target...)
	centre(x) // rounding must not leave a sum that no x can give
	for _, e := range f {
		for _, n := range e.neighbours {
			x[n.player] += n.weight * x[e.player]
		}
	}
	for _, e := range slices.Backward(f) {
		value := x[e.player] / e.total
		for _, n := range e.neighbours {
			value += n.weight * x[n.player]
		}
		x[e.player] = value
	}
	centre(x)
	return x
}
