// Package grouping counts by keys. It has the table that holds millions of groups, and the keys of --split-by:
// which group a game is in, and how a stored report names that group.
package grouping

import (
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// Colour is the one key that is no field: the side of the player whom --player names.
const Colour = "colour"

// The values of the colour. In AsBoth, --player matches both names.
const (
	AsWhite = "white"
	AsBlack = "black"
	AsBoth  = "both"
)

// Grouping is the keys of --split-by.
type Grouping struct {
	// Names has each key once, in its one spelling. [query.NameIn] gives what to call it.
	Names []string
	keys  []*query.Expression // nil for the colour
}

// Parse reads the values of the flag.
func Parse(values []string, settings *field.Settings) (g Grouping, err error) {
	for _, item := range query.Items(values) {
		name := Colour
		var key *query.Expression
		if !strings.EqualFold(item, Colour) && !strings.EqualFold(item, "color") {
			if key, err = query.ParseExpression(item, query.Scope{Settings: settings}); err != nil {
				return Grouping{}, err
			}
			name = key.String()
		}
		if !slices.Contains(g.Names, name) {
			g.Names = append(g.Names, name)
			g.keys = append(g.keys, key)
		}
	}
	return g, nil
}

// Expressions is the keys, but for the colour.
func (g Grouping) Expressions() []*query.Expression {
	return slices.DeleteFunc(slices.Clone(g.keys), func(key *query.Expression) bool { return key == nil })
}

// Reads is how much of a game decides its group.
func (g Grouping) Reads() (reads field.Reads) {
	for _, key := range g.Expressions() {
		reads = max(reads, key.Reads())
	}
	return reads
}

// NewWorker is called for each of a job's goroutines. It gives the values
// of the group that the worker's game is in, which last until the next game.
func (g Grouping) NewWorker(j *job.Job) func() [][]byte {
	row := j.Row()
	sought := j.Selection.NewPlayers()
	values := make([][]byte, len(g.keys))
	keys := make([]*field.Field, len(g.keys))
	for i, key := range g.keys {
		if key != nil {
			keys[i] = key.Compile()
		}
	}
	return func() [][]byte {
		for i, key := range keys {
			if key == nil {
				values[i] = append(values[i][:0], colourOf(sought, row.Game)...)
			} else {
				values[i] = key.AppendLabel(values[i][:0], row)
			}
		}
		return values
	}
}

// colourOf takes no side in a game between two players who both match.
func colourOf(sought *query.Players, g *replay.Game) string {
	switch {
	case !sought.Plays(rules.White, g):
		return AsBlack
	case !sought.Plays(rules.Black, g):
		return AsWhite
	}
	return AsBoth
}
