package export

import (
	"fmt"
	"math"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
)

// The default columns. Users' stored exports have these, so they never change.
var (
	gameColumns = []string{
		"game_id", "event", "site", "date", "round", "white", "black", "result", "white_elo", "black_elo", "time_control",
		"speed", "eco", "opening", "plies", "ending", "start_fen", "final_fen", "san", "uci", "tags",
	}
	moveColumns = []string{"game_id", "ply", "san", "uci", "fen", "clock_seconds", "eval_cp", "mate_in", "nags", "comment"}
)

func findColumns(names []string, perMove bool) (columns []*field.Field, err error) {
	find, defaults := field.OfGame, gameColumns
	if perMove {
		find, defaults = field.OfPly, moveColumns
	}
	if len(names) == 0 {
		names = defaults
	}
	for i, name := range names {
		switch f := find(name); {
		case f == nil && field.OfPly(name) != nil:
			return nil, fmt.Errorf("--columns: %s is a field of a ply, which needs --per move", name)
		case f == nil:
			return nil, fmt.Errorf("--columns: %w", field.Unknown(name, slices.Concat(field.GameFields(), field.PlyFields())))
		case slices.Contains(names[:i], name):
			return nil, fmt.Errorf("--columns: %q is named twice", name)
		default:
			columns = append(columns, f)
		}
	}
	return columns, nil
}

// value is a cell. Its column's type says which parts count.
type value struct {
	text   []byte
	number float64
	list   []float64
	tags   []pgn.Tag
	null   bool
}

// read makes v the row's value of a field.
func (v *value) read(f *field.Field, r *field.Row) *value {
	known := true
	if f.Append != nil {
		v.text, known = f.Append(v.text[:0], r)
	}
	switch {
	case f.Number != nil:
		v.number = f.Number(r)
		known = !math.IsNaN(v.number)
	case f.Truth != nil:
		v.number = 0
		if f.Truth(r) {
			v.number = 1
		}
	case f.List != nil:
		v.list = f.List(v.list[:0], r)
	case f.Type == field.TagMap:
		v.tags = r.Game.Tags
	}
	v.null = !known
	return v
}
