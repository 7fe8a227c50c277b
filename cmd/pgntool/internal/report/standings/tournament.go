package standings

import (
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// tournament adds up the games of one group. It grows with who met whom. Only a page needs more.
type tournament struct {
	group                 stats.Group
	event                 event
	games                 int64
	players               []player
	byName                map[string]int32
	pairings              []pairing
	byPair                map[[2]int32]int32
	duel                  duel
	hasMoves, hasForfeits bool
	// results is every game, while keepsResults holds.
	results      []result
	keepsResults bool
}

// event is the Event tag of a tournament's first game, and whether another game has a different one.
type event struct {
	name    string
	isMixed bool
}

type player struct {
	name string
	// byHalfPoints counts the losses, draws and wins.
	byHalfPoints [3]int64
	// The rated games are those against an opponent with a rating, less the forfeits.
	ratedGames, ratedHalfPoints, opponentRatingSum int64
}

// pairing is the games between two players.
type pairing struct {
	players    [2]int32
	all, rated score
}

// score is games, and the half points in them of a pairing's first player.
type score struct{ games, halfPoints int32 }

func (s *score) add(halfPoints int8) {
	s.games++
	s.halfPoints += int32(halfPoints)
}

// points is those of each player.
func (s score) points() [2]float64 {
	first := float64(s.halfPoints) / 2
	return [2]float64{first, float64(s.games) - first}
}

// nobody stands for the player whom a bye lacks.
const nobody = -1

// result is one game. Its round is 0 if it has no number.
type result struct {
	players    [2]int32
	halfPoints [2]int8
	round      uint16
	isForfeit  bool
}

func newTournament(first *card, keepsResults bool) *tournament {
	return &tournament{
		group: first.groupOf(), event: event{name: string(first.event)}, keepsResults: keepsResults,
		byName: map[string]int32{}, byPair: map[[2]int32]int32{},
	}
}

func (t *tournament) add(game *card) {
	t.games++
	t.event.isMixed = t.event.isMixed || t.event.name != string(game.event)
	t.hasMoves = t.hasMoves || game.hasMoves
	t.hasForfeits = t.hasForfeits || game.use == forfeited
	r := result{halfPoints: halfPointsOf(game.result), isForfeit: game.use == forfeited}
	for side, name := range game.names {
		r.players[side] = t.number(name)
		if name != nil {
			t.players[r.players[side]].add(r.halfPoints[side], game.ratings[1-side])
		}
	}
	if game.use != withoutOpponent {
		t.pair(r, game.use == rated)
	}
	switch {
	case len(t.players) > 2:
		t.duel = duel{}
	case game.use == rated:
		t.duel.add(game, r)
	}
	if t.games > mostResultsOnPage && len(t.players) > mostColumns {
		t.keepsResults = false
		t.results = nil
	}
	if t.keepsResults {
		r.round = roundNumber(game.round)
		t.results = append(t.results, r)
	}
}

func halfPointsOf(r pgn.Result) [2]int8 {
	switch r {
	case pgn.WhiteWins:
		return [2]int8{rules.White: 2}
	case pgn.BlackWins:
		return [2]int8{rules.Black: 2}
	}
	return [2]int8{1, 1}
}

// roundNumber leaves out the board of "3.12".
func roundNumber(round []byte) uint16 {
	first, _, _ := strings.Cut(string(tag.Trim(round)), ".")
	number, _ := strconv.ParseUint(first, 10, 16)
	return uint16(number)
}

// number counts the players in the order in which they appear.
func (t *tournament) number(name []byte) int32 {
	if name == nil {
		return nobody
	}
	number, has := t.byName[string(name)]
	if !has {
		number = int32(len(t.players))
		t.players = append(t.players, player{name: string(name)})
		t.byName[t.players[number].name] = number
	}
	return number
}

func (p *player) add(halfPoints int8, opponentRating int) {
	p.byHalfPoints[halfPoints]++
	if opponentRating > 0 {
		p.ratedGames++
		p.ratedHalfPoints += int64(halfPoints)
		p.opponentRatingSum += int64(opponentRating)
	}
}

// firstSide is the side of the player with the lower number.
func (r result) firstSide() rules.Color {
	if r.players[rules.White] < r.players[rules.Black] {
		return rules.White
	}
	return rules.Black
}

func (t *tournament) pair(r result, isRated bool) {
	first := r.firstSide()
	players := [2]int32{r.players[first], r.players[1-first]}
	at, has := t.byPair[players]
	if !has {
		at = int32(len(t.pairings))
		t.byPair[players] = at
		t.pairings = append(t.pairings, pairing{players: players})
	}
	t.pairings[at].all.add(r.halfPoints[first])
	if isRated {
		t.pairings[at].rated.add(r.halfPoints[first])
	}
}

// forgetRatedGames is for a list of results without moves. Each win in it is a forfeit, and the draws alone would level everyone.
func (t *tournament) forgetRatedGames() {
	for i := range t.pairings {
		t.pairings[i].rated = score{}
	}
	t.duel = duel{}
}
