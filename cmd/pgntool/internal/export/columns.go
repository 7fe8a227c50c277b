package export

import (
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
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
