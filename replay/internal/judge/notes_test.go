package judge

import (
	"strings"
	"testing"

	"github.com/pgntool/pgntool/pgn"
)

func TestAHugeGameGetsRoomForItsVariationsAtOnce(t *testing.T) {
	const variations = 30_000
	g := new(Game)
	text := "[Event \"a\"] 1. e4 " + strings.Repeat("(d4 $1)\n", variations) + "*"
	each(t, new(Replayer), new(pgn.Scanner), g, []byte(text), func() {
		notes, store := g.Notes(), &g.Original.tree
		if len(notes) != variations {
			t.Fatalf("%d variations", len(notes))
		}
		if first := notes[0].Variation; first != &store.lines[0] || &first.Moves[0] != &store.ended.moves[0] || &first.Notes()[0] != &store.ended.notes[0] {
			t.Error("the first variation keeps an outgrown store alive")
		}
	})
}
