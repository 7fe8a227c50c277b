package standings

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/rating"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/rules"
)

// duel counts the rated games of a tournament for as long as it has two players. Half points are those of the player who appeared first.
type duel struct {
	games [3]int64
	pairs [5]int64
	// waiting has the games that lack their other half, the oldest first.
	waiting map[seat][]half
	seen    int
}

// seat is a game's place in a pair. The other half differs only in who has White.
type seat struct {
	round string
	start rules.Key
	white int32
}

type half struct {
	halfPoints int8
	order      int
}

func (d *duel) add(game *card, r result) {
	halfPoints := r.halfPoints[r.firstSide()]
	d.games[halfPoints]++
	d.seen++
	own := seat{start: game.start, white: r.players[rules.White]}
	if round := known(string(game.round)); round != nil {
		own.round = *round
	}
	other := seat{own.round, own.start, r.players[rules.Black]}
	halves := d.waiting[other]
	if len(halves) == 0 {
		if d.waiting == nil {
			d.waiting = map[seat][]half{}
		}
		d.waiting[own] = append(d.waiting[own], half{halfPoints, d.seen})
		return
	}
	d.pairs[halves[0].halfPoints+halfPoints]++
	d.waiting[other] = halves[1:]
	if len(halves) == 1 {
		delete(d.waiting, other)
	}
}

// match is the figures of two players from the view of one, with the fields of its JSON.
type match struct {
	Player    string `json:"player"`
	Opponent  string `json:"opponent"`
	Games     int64  `json:"games"`
	Elo       figure `json:"elo"`
	EloError  figure `json:"elo_error"`
	NElo      figure `json:"nelo"`
	NEloError figure `json:"nelo_error"`
	LOS       figure `json:"los"`
	// Pentanomial is nil in a match without pairs, whose figures are those of single games.
	Pentanomial rating.Trials `json:"pentanomial"`
	LLR         *figure       `json:"llr,omitempty"`
	sprt        *[2]float64
}

// match makes the figures, and adds the games that they cannot use to halves.
func (d *duel) match(t *tournament, r *ranking, options Options, halves *unused) *match {
	m := &match{Player: r.rows[0].Player, Opponent: r.rows[1].Player, sprt: options.SPRT}
	if m.Opponent == options.Tested {
		m.Player, m.Opponent = m.Opponent, m.Player
	}
	trials := rating.Trials(slices.Clone(d.games[:]))
	m.Games = int64(d.seen)
	if d.pairs != [5]int64{} {
		trials = slices.Clone(d.pairs[:])
		m.Pentanomial = trials
		m.Games -= d.addHalves(t, halves)
	}
	if m.Player != t.players[0].name {
		slices.Reverse(trials)
	}
	lead := trials.Lead()
	m.Elo, m.EloError = figure(lead.Elo), figure(lead.Margin)
	m.NElo, m.NEloError = figure(lead.Normalised.Elo), figure(lead.Normalised.Margin)
	m.LOS = figure(100 * lead.Superiority)
	if m.sprt != nil {
		m.LLR = new(figure(trials.LLR(m.sprt[0], m.sprt[1])))
	}
	return m
}

// addHalves adds the games that still wait, and counts them.
func (d *duel) addHalves(t *tournament, halves *unused) (games int64) {
	byOldest := func(a, b seat) int { return cmp.Compare(d.waiting[a][0].order, d.waiting[b][0].order) }
	for _, s := range slices.SortedFunc(maps.Keys(d.waiting), byOldest) {
		for range d.waiting[s] {
			games++
			halves.add(func() namedGame {
				return namedGame{t.group.String(), known(s.round), known(t.players[s.white].name), known(t.players[1-s.white].name)}
			})
		}
	}
	return games
}

// Title says whose view the figures take.
func (m *match) Title() string { return shortened(m.Player) + " against " + shortened(m.Opponent) }

// Figures is the match in words, without what is unknown.
func (m *match) Figures() (figures []render.Figure) {
	add := func(value, label string) {
		if value != "" {
			figures = append(figures, render.Figure{Value: value, Label: label})
		}
	}
	add(render.Grouped(m.Games), "Rated games")
	add(withMargin(m.Elo, m.EloError), "Elo")
	add(withMargin(m.NElo, m.NEloError), "Normalised Elo")
	if m.LOS.Known() {
		add(m.LOS.Fixed(2)+"%", "Likelihood of superiority")
	}
	add(strings.Trim(fmt.Sprint(m.Pentanomial), "[]"), "Pairs with 0, ½, 1, 1½, 2 points")
	if m.LLR != nil {
		add(m.LLR.Fixed(2), "LLR")
	}
	return figures
}

func withMargin(value, margin figure) string {
	if !value.Known() || !margin.Known() {
		return value.Fixed(2)
	}
	return value.Fixed(2) + " ± " + margin.Fixed(2)
}

// Verdict is what the sequential test says, if each kind of error may have a chance of 5%. It is "" without a test.
func (m *match) Verdict() string {
	if m.LLR == nil || !m.LLR.Known() {
		return ""
	}
	bound := figure(math.Log(0.95 / 0.05))
	verdict := "needs more games"
	switch {
	case *m.LLR >= bound:
		verdict = fmt.Sprintf("accepts %g", m.sprt[1])
	case *m.LLR <= -bound:
		verdict = fmt.Sprintf("accepts %g", m.sprt[0])
	}
	return fmt.Sprintf("The test of %g against %g normalised Elo %s. It ends at an LLR of ±%s.", m.sprt[0], m.sprt[1], verdict, bound.Fixed(2))
}
