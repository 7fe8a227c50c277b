package standings

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/rating"
)

// rank works out each player's figures, and orders the players by points, Sonneborn-Berger, wins and name.
func (t *tournament) rank() *ranking {
	rows := t.rows()
	order := make([]int32, len(rows))
	for number := range order {
		order[number] = int32(number)
	}
	sortByTexts(order, func(number int32) []string { return []string{rows[number].Player} })
	slices.SortStableFunc(order, func(first, second int32) int {
		a, b := &rows[first], &rows[second]
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.SonnebornBerger, a.SonnebornBerger), cmp.Compare(b.Wins, a.Wins))
	})
	r := &ranking{group: t.group, event: t.event, games: t.games, pairings: len(t.pairings), rows: make([]row, len(rows))}
	for place, number := range order {
		rows[number].Rank = place + 1
		r.rows[place] = rows[number]
	}
	if t.keepsResults {
		r.results = t.results
		for i := range r.results {
			for side, number := range r.results[i].players {
				if number != nobody {
					r.results[i].players[side] = int32(rows[number].Rank - 1)
				}
			}
		}
	}
	return r
}

// rows has each player at their number.
func (t *tournament) rows() []row {
	rows := make([]row, len(t.players))
	for number, estimate := range rating.Fit(len(t.players), t.ratedPairings()) {
		rows[number] = t.players[number].row(estimate)
	}
	for _, p := range t.pairings {
		for side, points := range p.all.points() {
			own, opponent := &rows[p.players[side]], &rows[p.players[1-side]]
			own.Buchholz += figure(p.all.games) * opponent.Points
			own.SonnebornBerger += figure(points) * opponent.Points
		}
	}
	return rows
}

func (t *tournament) ratedPairings() []rating.Pairing {
	pairings := make([]rating.Pairing, len(t.pairings))
	for i, p := range t.pairings {
		pairings[i] = rating.Pairing{A: p.players[0], B: p.players[1], Games: float64(p.rated.games), Points: p.rated.points()[0]}
	}
	return pairings
}

func (p *player) row(estimate rating.Estimate) row {
	r := row{
		Player: p.name, Losses: p.byHalfPoints[0], Draws: p.byHalfPoints[1], Wins: p.byHalfPoints[2],
		Performance: figure(math.NaN()), Elo: figure(estimate.Elo), EloError: figure(estimate.Margin),
	}
	r.Games = r.Wins + r.Draws + r.Losses
	r.Points = figure(r.Wins) + figure(r.Draws)/2
	if p.ratedGames > 0 {
		r.Performance = figure(rating.Performance(p.ratedGames, p.ratedHalfPoints, p.opponentRatingSum))
	}
	return r
}

// sortByTexts orders items as --sort orders tags: whatever the case and the accents, and with unknown values last.
func sortByTexts[Item any](items []Item, texts func(Item) []string) {
	type keyed struct {
		key  string
		item Item
	}
	var ranker field.Ranker
	all := make([]keyed, len(items))
	for i, item := range items {
		var key []byte
		for _, text := range texts(item) {
			var known bool
			if key, known = ranker.AppendKey(append(key, 0), []byte(text), field.ByValue); !known {
				key[len(key)-1] = 1
			}
		}
		all[i] = keyed{string(key) + strings.Join(texts(item), "\x00"), item}
	}
	slices.SortFunc(all, func(a, b keyed) int { return strings.Compare(a.key, b.key) })
	for i := range all {
		items[i] = all[i].item
	}
}
