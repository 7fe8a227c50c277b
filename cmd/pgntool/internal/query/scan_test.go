package query

import (
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
	"github.com/pgntool/pgntool/replay"
)

func TestAKindIsWhatMovesWhatItTakesAndWhatItBecomes(t *testing.T) {
	text := randomgame.New(1, randomgame.Style{Plies: 300}).Text(20)
	for r := replay.NewReader(strings.NewReader(string(text)), replay.Options{}); r.Next(); {
		for _, m := range r.Game().Moves {
			if want := uint(m.Promotion()) | uint(m.Role())<<3 | uint(m.Captured())<<6; kindOf(m) != want {
				t.Fatalf("the kind of %#x is %#o, want %#o", m, kindOf(m), want)
			}
		}
	}
}

func TestMovesThatChangeOtherSquaresAreSeen(t *testing.T) {
	g := gameOf(t, "1. e4 Nf6 2. e5 d5 3. exd6 e6 4. Nf3 Be7 5. Be2 a6 6. O-O a5 7. h3 *")
	for _, query := range []string{
		"count(p[d5]) = 1",
		"count(R[f1]) = 3 and count(K[g1]) = 3 and count(empty[f1]) = 2",
		"count(either(P[e3])) = 8",
		"either(count(r[f8]) = 3)",
	} {
		if !compiled(where(t, query))(g) {
			t.Errorf("%s does not hold", query)
		}
	}
}
