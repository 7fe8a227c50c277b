package judge

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/pgn"
)

// judged is all that replay makes of a text. With slow, no move takes a fast path.
func judged(text []byte, slow bool) (games []string, slowMoves int) {
	s, g, r := new(pgn.Scanner), new(Game), new(Replayer)
	for s.Reset(pgn.Chunk{Text: text}); s.Scan(&g.Original.Transcript); {
		for i := range g.Original.Tokens {
			if token := &g.Original.Tokens[i]; slow && token.Kind == pgn.Move {
				token.Value = 0
			}
		}
		var game []byte
		if r.Replay(g) {
			game = pgn.Format{}.Append(nil, &g.Game)
		}
		for _, d := range g.Diagnostics {
			game = fmt.Appendln(game, d.Kind, d.Offset, d.Error())
		}
		games = append(games, fmt.Sprint(string(game), g.Language, g.Correction()))
		slowMoves += r.best.slowMoves
	}
	return games, slowMoves
}

func checkFastAgainstSlow(t *testing.T, text []byte) (fastShare float64) {
	t.Helper()
	want, moves := judged(text, true)
	got, slowMoves := judged(text, false)
	for i := range want {
		if got[i] != want[i] {
			t.Fatalf("the fast path gives\n%s\nand the general one\n%s", got[i], want[i])
		}
	}
	return 1 - float64(slowMoves)/float64(moves)
}

func TestLongMovesAreReadAlikeOnBothPaths(t *testing.T) {
	file, err := os.ReadFile("../../../testdata/random.pgn")
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range []string{"en", "fr", "ru"} {
		for _, notation := range []pgn.Notation{pgn.LAN, pgn.UCI} {
			language, _ := pgn.ParseLanguage(code)
			var text []byte
			g := new(Game)
			each(t, new(Replayer), new(pgn.Scanner), g, file, func() { text = pgn.Format{Language: language, Notation: notation}.Append(text, &g.Game) })
			if share := checkFastAgainstSlow(t, text); share < 0.8 {
				t.Errorf("%s, notation %d: only %.2f of the moves take the fast path", code, notation, share)
			}
		}
	}
	checkFastAgainstSlow(t, []byte(strings.Join([]string{
		"1. f3 e7e5 2. g2-g4 Qd8-h4+ 1-0",
		"1. f2f3 e5 2. g4 Qh4+ 0-1",
		"1. e2e4 {a} e7e5 (1... f7f6 2. d2d4 g7g5 3. d1h5) 2. g1f3 $1 -- 3. f1c4 b8c6 4. e1h1 *",
		"1. e2e4 e7e5 2. Ng1-f3 Nb8-c6 3. Bf1-b4 a7a6 4. Bb5xc6 *",
		"1. e2e4 e7e5 2. Bg1-f3 *",
		"1. Pe2-e4 e7e5 2. Pg1-f3 *",
	}, "\n\n")))
}

func TestChecksWithoutMarksAreReadAlikeOnBothPaths(t *testing.T) {
	file, err := os.ReadFile("../../../testdata/random.pgn")
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range []string{"en", "fr"} {
		language, _ := pgn.ParseLanguage(code)
		var text []byte
		g := new(Game)
		each(t, new(Replayer), new(pgn.Scanner), g, file, func() { text = pgn.Format{Language: language, NoChecks: true}.Append(text, &g.Game) })
		if share := checkFastAgainstSlow(t, text); share < 0.97 {
			t.Errorf("%s: only %.2f of the moves take the fast path", code, share)
		}
	}
	checkFastAgainstSlow(t, []byte(strings.Join([]string{
		"1. e4 f6 2. Qh5 g6 3. Qxg6 hxg6 *",
		"1. e4 f6 2. Qh5 (2. d4 g5 3. Qh5) 2... g6 3. Qxg6 Kf7 *",
		"1. e4 e5 2. Bc4 d6 3. Bb5 Nc6 4. Bc4 a6 5. Qh5 Nf6 6. Qxf7 1-0",
		"1. e4 e5 2. Bc4 d6 3. Bb5 Nc6 4. Bc4 a6 5. Qh5 Nf6 6. Qxf7 Ke7 *",
	}, "\n\n")))
}
