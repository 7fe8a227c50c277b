package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// swissOf pairs the players at random in each round.
func swissOf(players, rounds int) string {
	random := rand.New(rand.NewPCG(1, 0))
	var games strings.Builder
	for round := 1; round <= rounds; round++ {
		seats := random.Perm(players)
		for board := range players / 2 {
			fmt.Fprintf(&games, "[Round \"%d.%d\"]\n[White \"Wojtaszek,Player%d\"]\n[Black \"Wojtaszek,Player%d\"]\n\n1. e4 %s\n\n",
				round, board+1, seats[2*board], seats[2*board+1], []string{"1-0", "0-1", "1/2-1/2"}[random.IntN(3)])
		}
	}
	return games.String()
}

func TestThePageOfHugeStandingsStaysSmall(t *testing.T) {
	games := swissOf(10_000, 4)
	for want, flags := range map[string][]string{
		"the first 2,000 of 10,000 players": nil,
		"the first 200 of 20,000 tables":    {"--split-by", "round"},
	} {
		page := must(t, games, append([]string{"standings", "--format", "html"}, flags...)...)
		if len(page) > 2<<20 || !strings.Contains(page, want) {
			t.Errorf("the page has %d bytes, and should mention %s", len(page), want)
		}
	}
}

func TestStandingsRateAHundredThousandPlayers(t *testing.T) {
	const players = 100_000
	var games strings.Builder
	for i := range players - 1 { // each scores 75% against the next, which is a lead of 400 log 3
		fmt.Fprintf(&games, "[White \"%d\"]\n[Black \"%d\"]\n\n1. e4 1-0\n\n[White \"%[2]d\"]\n[Black \"%[1]d\"]\n\n1. e4 1/2-1/2\n\n", i, i+1)
	}
	rows := strings.Split(strings.TrimSpace(must(t, games.String(), "standings", "--format", "csv")), "\n")[1:]
	if len(rows) != players {
		t.Fatalf("there are %d rows", len(rows))
	}
	for _, row := range rows {
		cells := strings.Split(row, ",")
		place, elo := decoded[float64](t, cells[1]), decoded[float64](t, cells[10])
		if want := ((players-1)/2.0 - place) * 400 * math.Log10(3); math.Abs(elo-want) > 0.01 {
			t.Fatalf("%s: want the rating %f", row, want)
		}
	}
}

func TestStandingsAreTheSameForAnyNumberOfWorkers(t *testing.T) {
	for _, games := range []string{swissOf(3000, 9), swissOf(2, 20_000)} {
		if must(t, games, "standings", "--format", "json", "-j", "1") != must(t, games, "standings", "--format", "json", "-j", "5") {
			t.Error("the reports differ")
		}
	}
}
