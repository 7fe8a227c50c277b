package tree

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// places is the positions of a page, and the moves between them.
type places struct {
	Nodes [][]any  `json:"nodes"`
	Names []string `json:"names"`
	// Endings has the nodes at which the rules end a game.
	Endings map[int]string `json:"endings"`
}

func (ps *places) fill(g *graph, views []view, games *shelf, options report.Options) {
	book := options.Book()
	ps.Names = []string{""}
	ps.Endings = map[int]string{}
	nameIndex := map[*stats.Opening]int{nil: 0}
	for _, n := range g.nodes {
		opening := book.Classify(&replay.Game{Game: pgn.Game{Start: n.position}})
		if n.index == 0 {
			opening = g.rootOpening(book)
		}
		if _, listed := nameIndex[opening]; !listed {
			nameIndex[opening] = len(ps.Names)
			ps.Names = append(ps.Names, opening.ECO+" "+opening.Name)
		}
		fields := []any{string(n.position.AppendEPD(nil)), nameIndex[opening], movesOf(n, views, games)}
		if len(n.rows) > len(n.edges) {
			fields = append(fields, omittedAt(n, views, options.MinGames))
		}
		ps.Nodes = append(ps.Nodes, fields)
		if len(n.rows) == 0 {
			ps.addEnding(n)
		}
	}
}

func (ps *places) addEnding(n *node) {
	from := n.position.Key().Position() // the counters of moves are those of only one way here
	if ending := from.Ending(&from, nil); ending != rules.NoEnding {
		ps.Endings[n.index] = ending.String()
	}
}

func movesOf(n *node, views []view, games *shelf) [][]any {
	moves := [][]any{}
	for _, shown := range n.edges {
		move := []any{shown.SAN, shown.UCI, shown.to.index, games.examplesWithoutMoves(shown.TreeRow)}
		for _, v := range views {
			move = append(move, countsOf(rowsWhere(v[n.index], func(m rules.Move) bool { return m == shown.Move })))
		}
		moves = append(moves, move)
	}
	return moves
}

// omittedAt sums up the moves from a node that the page lacks.
func omittedAt(n *node, views []view, minGames int64) (omitted [][]any) {
	areRare := n.rows[len(n.edges)].Games < minGames
	for _, v := range views {
		rows := rowsWhere(v[n.index], func(m rules.Move) bool { return !n.shows(m) })
		omitted = append(omitted, []any{len(rows), areRare, countsOf(rows)})
	}
	return omitted
}

func rowsWhere(rows []stats.TreeRow, wants func(rules.Move) bool) (found []*stats.TreeRow) {
	for i := range rows {
		if wants(rows[i].Move) {
			found = append(found, &rows[i])
		}
	}
	return found
}

// countsOf adds up rows, and is nil for none. It leaves off the ratings if a row lacks them.
func countsOf(rows []*stats.TreeRow) []int64 {
	if len(rows) == 0 {
		return nil
	}
	var all stats.Tally
	hasRatings := true
	for _, row := range rows {
		all.Merge(row.Tally)
		hasRatings = hasRatings && hasDetails(row)
	}
	counts := []int64{all.White, all.Draws, all.Black, all.Unfinished}
	if hasRatings {
		counts = append(counts, all.RatedGames, all.RatingSum)
	}
	return counts
}
