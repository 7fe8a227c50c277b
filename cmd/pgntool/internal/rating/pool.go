package rating

import (
	"math"
	"slices"
)

// Pairing is the games between two players, who are numbered from 0. Points is what A scored in them.
type Pairing struct {
	A, B          int32
	Games, Points float64
}

// Estimate is a rating, and its 95% margin if those of the other players are right.
type Estimate struct{ Elo, Margin float64 }

// Fit finds the ratings under which the results are the most likely, with a mean of 0.
//
// Results settle ratings only within a pool in which each player took points from each other, directly or through
// others: whoever won every game is better by any amount. So only the largest such pool is rated.
func Fit(players int, pairings []Pairing) []Estimate {
	estimates := slices.Repeat([]Estimate{{math.NaN(), math.NaN()}}, players)
	pool := largestPool(players, pairings)
	if len(pool) < 2 {
		return estimates
	}
	m := newModel(len(pool), within(pool, players, pairings))
	if !m.maximise() {
		return estimates
	}
	information := m.information()
	for i, player := range pool {
		estimates[player] = Estimate{eloPerUnit * m.strengths[i], eloPerUnit * margin95 / math.Sqrt(information[i])}
	}
	return estimates
}

// within is the pairings inside a pool, with each player numbered by their place in it.
func within(pool []int32, players int, pairings []Pairing) []Pairing {
	places := slices.Repeat([]int32{-1}, players)
	for place, player := range pool {
		places[player] = int32(place)
	}
	inside := make([]Pairing, 0, len(pairings))
	for _, p := range pairings {
		if a, b := places[p.A], places[p.B]; a >= 0 && b >= 0 && p.Games > 0 {
			inside = append(inside, Pairing{a, b, p.Games, p.Points})
		}
	}
	return inside
}

// largestPool is the largest strongly connected part of the graph of who took points from whom, by Kosaraju's method.
// It is nil if two are the largest, since nothing speaks for either.
func largestPool(players int, pairings []Pairing) (largest []int32) {
	tookFrom, gaveTo := make(graph, players), make(graph, players)
	link := func(taker, giver int32) {
		tookFrom[taker] = append(tookFrom[taker], giver)
		gaveTo[giver] = append(gaveTo[giver], taker)
	}
	for _, p := range pairings {
		if p.Points > 0 {
			link(p.A, p.B)
		}
		if p.Points < p.Games {
			link(p.B, p.A)
		}
	}
	var order []int32
	seen := make([]bool, players)
	for player := range int32(players) {
		order = tookFrom.appendReached(order, player, seen)
	}
	clear(seen)
	size := 0
	for _, player := range slices.Backward(order) {
		switch pool := gaveTo.appendReached(nil, player, seen); {
		case len(pool) > size:
			largest = pool
			size = len(pool)
		case len(pool) == size:
			largest = nil
		}
	}
	return largest
}

// graph lists the players whom each player leads to.
type graph [][]int32

// appendReached appends the unseen players that start leads to, each after all that it leads to. It uses up their lists.
// It keeps its own stack, since a path can be millions of players long.
func (g graph) appendReached(dst []int32, start int32, seen []bool) []int32 {
	if seen[start] {
		return dst
	}
	seen[start] = true
	for path := []int32{start}; len(path) > 0; {
		last := path[len(path)-1]
		if len(g[last]) == 0 {
			dst = append(dst, last)
			path = path[:len(path)-1]
			continue
		}
		next := g[last][0]
		g[last] = g[last][1:]
		if !seen[next] {
			seen[next] = true
			path = append(path, next)
		}
	}
	return dst
}
