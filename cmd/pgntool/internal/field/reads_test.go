package field

import (
	"slices"
	"testing"

	"github.com/pgntool/pgntool/rules"
)

// A source may leave out what no field reads, so each must give the same without it.
func TestAFieldReadsNoMoreThanItSays(t *testing.T) {
	const tags = `[White "a"] [WhiteElo "2000"] [TimeControl "90+30"] [Result "0-1"] `
	const whole = tags + `1. e4 {[%clk 0:02:00]} d5 $2 {book} 2. exd5 {[%clk 0:01:50] [%eval 40,12]} (2. e5) Qxd5 {+0.57 17/28 583 363004} {White resigns} 0-1`
	parts := map[Reads]string{ReadsTags: tags + "0-1", ReadsMoves: tags + "1. e4 d5 2. exd5 Qxd5 0-1"}
	for _, f := range slices.Concat(GameFields(), PlayerFields(), PlyFields(), moverFields()) {
		if f.Reads == ReadsNotes || f.NeedsReference || f.Type == TagMap || f.Name == "game_number" || f.Name == "sought" {
			continue
		}
		all, part := rowOf(t, whole), rowOf(t, parts[f.Reads])
		all.Player, part.Player = rules.Black, rules.Black
		if got, want := valuesOf(f, part), valuesOf(f, all); got != want {
			t.Errorf("%s is %s without what it does not read, and else %s", f.Name, got, want)
		}
	}
}
