package tree

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/rules"
	"github.com/pgntool/pgntool/stats"
)

// storedTree is a tree as JSON has it: the rows name their examples, which are listed once.
type storedTree struct {
	tree
	StoredRows storedRows      `json:"rows"`
	AsWhite    storedRows      `json:"rows_as_white"`
	AsBlack    storedRows      `json:"rows_as_black"`
	Examples   []stats.Example `json:"example_games"`
	AllGames   []stats.Example `json:"all_games"`
}

type storedRows []struct {
	stats.TreeRow
	IDs []string `json:"examples"`
}

func decode(text []byte) (report.Summable, error) {
	var stored storedTree
	if err := json.Unmarshal(text, &stored); err != nil {
		return nil, err
	}
	byID := make(map[string]*stats.Example, len(stored.Examples))
	for _, example := range stored.Examples {
		byID[example.ID] = new(example) // a copy, so that a sum holds on to only those that it keeps
	}
	for _, rows := range []storedRows{stored.StoredRows, stored.AsWhite, stored.AsBlack} {
		if err := cmp.Or(rows.linkExamples(byID), rows.parse(stored.Variant)); err != nil {
			return nil, err
		}
	}
	stored.Rows = stored.StoredRows.all
	if stored.GamesByColour != nil {
		stored.rowsByColour = []iter.Seq[stats.TreeRow]{stored.AsWhite.all, stored.AsBlack.all}
	}
	if len(stored.GamesByColour) != len(stored.rowsByColour) {
		return nil, errors.New("games_by_colour must have two numbers")
	}
	for i := range stored.AllGames {
		stored.allGames = append(stored.allGames, &stored.AllGames[i])
	}
	root, err := stored.parseRoot()
	stored.root = root
	return &stored.tree, err
}

func (rows storedRows) all(yield func(stats.TreeRow) bool) {
	for _, row := range rows {
		if !yield(row.TreeRow) {
			return
		}
	}
}

func (rows storedRows) linkExamples(byID map[string]*stats.Example) error {
	for i := range rows {
		row := &rows[i]
		for _, id := range row.IDs {
			if byID[id] == nil {
				return fmt.Errorf("a row has the example %q, which example_games lacks", id)
			}
			row.AddExample(byID[id])
		}
	}
	return nil
}

// parse gives each row the position and the move that its text stands for.
func (rows storedRows) parse(variant rules.Variant) (err error) {
	var p rules.Position
	for i := range rows {
		row := &rows[i]
		if i == 0 || row.Position != rows[i-1].Position {
			p, err = parsePosition(row.Position, variant)
		}
		if err == nil {
			row.From = p.Key()
			row.Move, err = parseMove(&p, row.SAN)
		}
		if err != nil {
			return fmt.Errorf("the tree is damaged: %q in %q: %w", row.SAN, row.Position, err)
		}
	}
	return nil
}

// parsePosition reads a position as reports write it. "KQkq" can stand for Chess960's
// rights too, and does so where ordinary chess could not have them.
func parsePosition(fen string, variant rules.Variant) (rules.Position, error) {
	if variant.IsOrdinary() {
		variant = rules.ByRights
	}
	return variant.ParseFEN(fen)
}

// parseMove reads a move as reports write it.
func parseMove(p *rules.Position, text string) (rules.Move, error) {
	san, err := rules.ParseSAN(text)
	if err != nil {
		return 0, err
	}
	return p.Resolve(san)
}
