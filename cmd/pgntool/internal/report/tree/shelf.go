package tree

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// idLength is how much of a game_id names a game in the page's address.
const idLength = 12

// shelf is the games that a page lists.
type shelf struct {
	// Games has the best first, so that the page ranks them by their index.
	Games  [][]any `json:"games"`
	HasAll bool    `json:"hasAllGames"`
	// Initial is where the games start that have no FEN.
	Initial string `json:"initial"`
	stepTable

	// withoutMoves is the index of each game that was stored without its record, by its ID.
	withoutMoves map[string]int
}

func (s *shelf) fill(t *tree, g *graph, views []view) error {
	games := t.allGames
	s.HasAll = len(games) > 0
	if !s.HasAll {
		games = examplesOf(g, views)
	}
	s.Initial = new(g.root.Position.Variant().Start()).FEN()
	s.Games = [][]any{}
	s.withoutMoves = map[string]int{}
	sideIn, depth := t.sideFinder(), t.depth()
	for i, e := range games {
		fields := []any{e.ID[:min(len(e.ID), idLength)], e.White, e.WhiteElo, e.Black, e.BlackElo, e.Result, e.Date, e.Event, e.URL, sideIn(e)}
		if e.Record == nil {
			s.withoutMoves[e.ID] = i
		} else {
			record, err := s.recordOf(e, g, depth)
			if err != nil {
				return fmt.Errorf("the tree is damaged: in the game %q: %w", e.ID, err)
			}
			fields = append(fields, record)
		}
		s.Games = append(s.Games, fields)
	}
	return nil
}

// examplesOf is those of the moves that a page shows. Where they are too many to list, it is only the best of each move.
func examplesOf(g *graph, views []view) []*stats.Example {
	all, best := exampleSet{}, exampleSet{}
	for _, n := range g.nodes {
		for _, v := range views {
			for _, row := range rowsWhere(v[n.index], n.shows) {
				all.addRow(row)
				best.addBest(row)
			}
		}
	}
	if ranked := all.ranked(); len(ranked) <= mostListed {
		return ranked
	}
	return best.ranked()
}

// examplesWithoutMoves is the games that only their row can place on the page.
func (s *shelf) examplesWithoutMoves(row *stats.TreeRow) []int {
	indexes := []int{}
	for example := range row.Examples() {
		if index, found := s.withoutMoves[example.ID]; found {
			indexes = append(indexes, index)
		}
	}
	return indexes
}

func (s *shelf) recordOf(e *stats.Example, g *graph, depth int) ([]any, error) {
	start, moves, err := parseRecord(e.Record)
	if err != nil {
		return nil, err
	}
	steps := []byte{}
	p := start
	for _, m := range moves {
		steps = binary.AppendUvarint(steps, uint64(s.play(&p, m)))
	}
	var site any
	if e.Record.Site != e.URL { // the address is in the page once
		site = e.Record.Site
	}
	return []any{site, e.Record.Round, variantTag(&start), e.Record.FEN, start.Ply(), p.Ending(&start, moves).String(), steps, g.pathOf(start, moves, depth)}, nil
}

func parseRecord(r *stats.Record) (start rules.Position, moves []rules.Move, err error) {
	if start, err = r.Start(); err != nil {
		return start, nil, err
	}
	p := start
	for san := range strings.FieldsSeq(r.Moves) {
		m, err := parseMove(&p, san)
		if err != nil {
			return start, nil, fmt.Errorf("%q: %w", san, err)
		}
		p.Play(m)
		moves = append(moves, m)
	}
	return start, moves, nil
}

func variantTag(start *rules.Position) string {
	if start.Variant() == rules.Standard {
		return ""
	}
	return start.Variant().Title()
}

// pathOf is the nodes that a game passes while the tree follows it, as varints. It has one
// for each position from the game's start: the node's index plus 1, or 0 off the graph.
func (g *graph) pathOf(p rules.Position, moves []rules.Move, depth int) []byte {
	first, found := p.Find(moves, &g.root.Position)
	if !found {
		return []byte{}
	}
	p.PlayAll(moves[:first])
	path := append(make([]byte, first), 1)
	moves = moves[first:]
	for _, m := range moves[:min(len(moves), depth)] {
		p.Play(m)
		number := 0
		if n := g.byKey[p.Key()]; n != nil {
			number = n.index + 1
		}
		path = binary.AppendUvarint(path, uint64(number))
	}
	return path
}
