package standings

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/render"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

const (
	mostColumns = 40
	// mostListed is how many results against one opponent a cell lists. It shows the sum of more.
	mostListed = 2
	// mostInRound leaves room for the tie-breaks of a knockout.
	mostInRound = 10
)

// grid lays a ranking's results out in columns: one for each opponent in a crosstable, or else one for each round.
type grid struct {
	IsCrosstable bool
	Headings     []heading
	ranking      *ranking
	// games has each player's, and rounds the round of each column.
	games  [][]seen
	rounds []uint16
}

type heading struct{ Text, Title string }

// seen is a game from one player's side.
type seen struct {
	opponent   int32
	side       rules.Color
	halfPoints int8
	round      uint16
	isForfeit  bool
}

// cell is a player's results in a column. IsOwn marks the diagonal of a crosstable.
type cell struct {
	IsOwn bool
	Marks []mark
}

// mark is a result, or the sum of several. Opponent is a rank, which is 0 in a crosstable and for a bye.
type mark struct {
	Opponent            int32
	Side, Points, Class string
	Title               string
}

// newGrid is nil if the results fit neither layout. A round robin may lack a few games, and a small field fits a crosstable whatever its system.
func newGrid(r *ranking) *grid {
	if r.results == nil {
		return nil
	}
	g := &grid{ranking: r, games: make([][]seen, len(r.rows))}
	rounds := map[uint16]bool{}
	for _, result := range r.results {
		rounds[result.round] = true
		for side, player := range result.players {
			if player != nobody {
				g.games[player] = append(g.games[player], seen{result.players[1-side], rules.Color(side), result.halfPoints[side], result.round, result.isForfeit})
			}
		}
	}
	g.rounds = slices.Sorted(maps.Keys(rounds))
	players := len(r.rows)
	isRoundRobin := 4*r.pairings >= 3*players*(players-1)/2
	switch fitsRounds := g.fitsRounds(); {
	case players <= mostColumns && (isRoundRobin || !fitsRounds):
		g.headByOpponents()
	case fitsRounds:
		g.headByRounds()
	default:
		return nil
	}
	return g
}

// fitsRounds is false if the rounds are many, or do not tell a player's games apart.
func (g *grid) fitsRounds() bool {
	if len(g.rounds) > mostColumns || slices.Max(g.rounds) == 0 {
		return false
	}
	return !slices.ContainsFunc(g.games, func(games []seen) bool { return len(games) > mostInRound*len(g.rounds) })
}

func (g *grid) headByOpponents() {
	g.IsCrosstable = true
	for _, row := range g.ranking.rows {
		g.Headings = append(g.Headings, heading{strconv.Itoa(row.Rank), shortened(row.Player)})
	}
	if slices.ContainsFunc(g.ranking.results, func(r result) bool { return slices.Contains(r.players[:], nobody) }) {
		g.Headings = append(g.Headings, heading{"Bye", "Games without an opponent"})
	}
}

func (g *grid) headByRounds() {
	for _, round := range g.rounds {
		if round == 0 {
			g.Headings = append(g.Headings, heading{tag.Unknown, "Games without a round"})
		} else {
			g.Headings = append(g.Headings, heading{fmt.Sprint("R", round), fmt.Sprint("Round ", round)})
		}
	}
}

func (g *grid) columnOf(game seen) int {
	switch {
	case !g.IsCrosstable:
		return slices.Index(g.rounds, game.round)
	case game.opponent == nobody:
		return len(g.Headings) - 1
	}
	return int(game.opponent)
}

// Cells is the row of the player with a rank.
func (g *grid) Cells(rank int) []cell {
	columns := make([][]seen, len(g.Headings))
	for _, game := range g.games[rank-1] {
		column := g.columnOf(game)
		columns[column] = append(columns[column], game)
	}
	cells := make([]cell, len(columns))
	for column, games := range columns {
		cells[column] = cell{IsOwn: g.IsCrosstable && column == rank-1, Marks: g.marksOf(games)}
	}
	return cells
}

func (g *grid) marksOf(games []seen) (marks []mark) {
	hasOtherOpponent := func(game seen) bool { return game.opponent != games[0].opponent }
	if len(games) > mostListed && !slices.ContainsFunc(games, hasOtherOpponent) {
		sum := sumOf(games)
		sum.Opponent = g.markOf(games[0]).Opponent
		return []mark{sum}
	}
	for _, game := range games {
		marks = append(marks, g.markOf(game))
	}
	return marks
}

// mostMarks bounds those in a player's row.
func (g *grid) mostMarks(r row) int64 {
	if g.IsCrosstable {
		return min(r.Games, int64(mostListed*len(g.Headings)))
	}
	return r.Games
}

func (g *grid) markOf(game seen) mark {
	m := mark{Points: withHalf(int64(game.halfPoints)), Class: classOf(int64(game.halfPoints), 1), Title: "No opponent"}
	if game.opponent != nobody {
		colour := [2]string{rules.White: "White", rules.Black: "Black"}[game.side]
		m.Title = colour + " against " + shortened(g.ranking.rows[game.opponent].Player)
		if !g.IsCrosstable {
			m.Opponent = game.opponent + 1
			m.Side = [2]string{rules.White: "w", rules.Black: "b"}[game.side]
		}
	}
	if g.IsCrosstable && game.round > 0 {
		m.Title += fmt.Sprint(" in round ", game.round)
	}
	if game.isForfeit {
		m.Points = [3]string{"−", "=", "+"}[game.halfPoints]
		m.Title += ", by forfeit"
	}
	return m
}

func sumOf(games []seen) mark {
	var byHalfPoints [3]int64
	for _, game := range games {
		byHalfPoints[game.halfPoints]++
	}
	losses, draws, wins := byHalfPoints[0], byHalfPoints[1], byHalfPoints[2]
	return mark{
		Points: withHalf(2*wins+draws) + "–" + withHalf(2*losses+draws),
		Class:  classOf(2*wins+draws, int64(len(games))),
		Title:  fmt.Sprintf("%d won, %d drawn, %d lost", wins, draws, losses),
	}
}

func classOf(halfPoints, games int64) string {
	switch {
	case halfPoints > games:
		return "won"
	case halfPoints < games:
		return "lost"
	}
	return "drawn"
}

// withHalf writes points as players do: 0, ½ or 7½.
func withHalf(halfPoints int64) string {
	switch {
	case halfPoints == 1:
		return "½"
	case halfPoints%2 == 1:
		return render.Grouped(halfPoints/2) + "½"
	}
	return render.Grouped(halfPoints / 2)
}
