package replay

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// ruyLopez has a place for Black's sixth move, which the eighth shows to be b5.
func ruyLopez(sixth string) string {
	return "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 " + sixth + " 7. Bb3 d6 8. a4 bxa4 9. Bxa4 Bd7 10. Bxc6 Bxc6 *"
}

func TestMend(t *testing.T) {
	for _, sixth := range []string{"b6", "h5", "b", "5", "25", "b55", "Bb5", "b9"} {
		mended := outcome(ruyLopez(sixth), Options{Mend: true})
		correction := readGame(t, ruyLopez(sixth), Options{}).Correction()
		if !strings.Contains(mended, "Re1 b5 {pgntool: written as "+sixth+"} Bb3") || !strings.HasSuffix(mended, " * en !mended") {
			t.Errorf("%s: %s", sixth, mended)
		}
		if correction != "6... "+sixth+" is read as b5" {
			t.Errorf("%s: %s", sixth, correction)
		}
	}
	checkOutcomes(t, Options{Mend: true}, [][2]string{
		{"1. e4 e5 2. Nc3 Nc6 3. Ne2! Nf6 4. Nd5 *", "e4 e5 Nc3 Nc6 Nge2 $1 {pgntool: written as Ne2} Nf6 Nd5 * en !mended"},
		{"1. e4 e5 2. N@f3 Nc6 3. Nxe5 Nxe5 *", "syntax: 2. N@f3: this drops a piece, which needs the tag [Variant \"Crazyhouse\"]"},
		{"1. e4 e5 2. ♘@f3 Nc6 3. Nxe5 Nxe5 *", "syntax: 2. ♘@f3: this drops a piece, which needs the tag [Variant \"Crazyhouse\"]"},
		{"1. e4 e5 2. @d4 exd4 3. Qxd4 Nc6 *", "syntax: 2. @d4: this drops a piece, which needs the tag [Variant \"Crazyhouse\"]"},
		{"1. e4 e5 2. Nc3 Nc6 3. Ne2 Nf6 *", "ambiguous-move: 3. Ne2: the knights on g1 and c3 can each go there: write Nge2 or Nce2"},
		{"1. e4 e5 2. Nf4 *", "illegal-move: 2. Nf4: no white knight can reach f4"},
		{promoting + "exd8 Kg7 Ne6+ *", "exd8=N {pgntool: written as exd8} Kg7 Ne6+ * en !mended"},
		// Only one of the bishop's moves gives the written check.
		{"1. e4 d5 2. Bb4+ c6 *", "e4 d5 Bb5+ {pgntool: written as Bb4+} c6 * en !mended"},
		{"1. e4 d5 2. Cc3 Cf6 3. Fb4+ c6 *", "e4 d5 Nc3 Nf6 Bb5+ {pgntool: written as Fb4+} c6 * fr !mended"},
		{"1. e4 (1. c4 e5) d5 (1... e5 2. Nf3) 2. Nc3 (2. Bb4+ c6) *", "e4 (c4 e5) d5 (e5 Nf3) Nc3 (Bb5+ {pgntool: written as Bb4+} c6) * en !mended"},
		{"1. P-K4 P-Q4 2. B-Kt4 ch P-QB3 3. BxP ch *", "e4 d5 Bb5+ {pgntool: written as B-Kt4 ch} c6 Bxc6+ * descriptive !mended"},
		// The move that is put back changes who is to move at the end.
		{"1. 4 d5 2. exd5 Resigns", "e4 {pgntool: written as 4} d5 exd5 {Resigns} 1-0 en !mended !repaired-structure"},
		{"1. e4 {d\xe9j\xe0 \xe9t\xe9 r\xe9p\xe9t\xe9 \xe0 l'\xe9t\xe9} d5 2. Bb4+ pat", "e4 {déjà été répété à l'été} d5 Bb5+ {pgntool: written as Bb4+} {pat} 1/2-1/2 en !encoding !mended !repaired-structure"},
		{"1. e4 d5 2. Bb4+ {open", "illegal-move: 2. Bb4+: no white bishop can reach b4"},
	})
	checkOutcomes(t, Options{Mend: true, Strict: true}, [][2]string{{ruyLopez("b6"), "mended: 6... b6: read as b5"}})
	checkOutcomes(t, Options{Mend: true, Salvage: true}, [][2]string{
		{"1. e4 e5 2. Nf4 *", "e4 e5 {pgntool: the game is cut here: 2. Nf4: no white knight can reach f4} * en !salvaged"},
	})
}

func appendSAN(p *rules.Position, m rules.Move) string { return string(p.AppendSAN(nil, m)) }

// slipped is a random game in which one move's last rank is wrong.
func slipped(seed uint64) (text string, moves []rules.Move) {
	random := rand.New(rand.NewPCG(seed, 2))
	moves = randomGame(random, 80)
	slip := random.IntN(len(moves))
	return "[Event \"?\"]\n" + writeGame(moves, func(p *rules.Position, m rules.Move) string {
		san := []byte(appendSAN(p, m))
		if at := strings.LastIndexAny(string(san), "12345678"); p.Ply() == slip && at >= 0 {
			san[at] = '1' + (san[at]-'1'+1+byte(random.IntN(7)))%8
		}
		return string(san)
	}), moves
}

func TestMendingRestoresOrRefuses(t *testing.T) {
	rejected, restored := 0, 0
	for seed := range uint64(60) {
		text, moves := slipped(seed)
		if readGame(t, text, Options{}).Fault() == nil {
			continue
		}
		rejected++
		g := readGame(t, text, Options{Mend: true})
		if g.Fault() != nil {
			continue
		}
		restored++
		if !slices.Equal(g.Moves, moves) || !slices.ContainsFunc(g.Diagnostics, func(d Diagnostic) bool { return d.Kind == pgn.Mended }) {
			t.Errorf("seed %d: %s is mended wrong", seed, text)
		}
	}
	if 2*restored < rejected {
		t.Errorf("only %d of %d games are restored", restored, rejected)
	}
}

func BenchmarkCorrection(b *testing.B) {
	var games []*Game
	for seed := range uint64(50) {
		text, _ := slipped(seed)
		games = append(games, readGame(b, text, Options{}))
	}
	for i := 0; b.Loop(); i++ {
		games[i%len(games)].Correction()
	}
}
