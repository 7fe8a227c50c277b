package export

import (
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

// The default columns. Users' stored exports have these, so they never change.
var (
	gameColumns = []string{
		"game_id", "event", "site", "date", "round", "white", "black", "result", "white_elo", "black_elo", "time_control",
		"speed", "eco", "opening", "plies", "ending", "start_fen", "final_fen", "san", "uci", "tags",
	}
	playerColumns = []string{"game_id", "date", "player", "opponent", "side", "player_elo", "opponent_elo", "score"}
	moveColumns   = []string{"game_id", "ply", "san", "uci", "fen", "clock_seconds", "eval_cp", "mate_in", "nags", "comment"}
)

func findColumns(values []string, s query.Scope) ([]*query.Expression, error) {
	if len(query.Items(values)) == 0 {
		values = [...][]string{field.PerGame: gameColumns, field.PerPlayer: playerColumns, field.PerMove: moveColumns}[s.Per]
	}
	columns, err := query.ParseList(values, s)
	if err != nil {
		return nil, fmt.Errorf("--columns: %w", err)
	}
	return columns, nil
}
