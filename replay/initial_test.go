package replay

import (
	"strings"
	"testing"

	"github.com/pgntool/pgntool/pgn"
)

func TestEveryLanguageStaysOnTheFastPath(t *testing.T) {
	for _, to := range pgn.Languages() {
		g := readGame(t, "1. e4 e5 2. Nf3 Nc6 3. Bb5 Qe7 4. Rg1 Kd8 5. Bxc6 *", Options{})
		text := string(pgn.Format{Language: to}.Append(nil, &g.Game))
		g = readGame(t, text, Options{Language: to})
		var r reading
		g.Tokens = readTokens(text)
		if !r.read(g, g.alphabet) || r.slowMoves > 0 {
			t.Errorf("%v: %d moves of %s take the slow path", to, r.slowMoves, text)
		}
	}
}

func TestBuiltInLettersHaveSlotsOfTheirOwn(t *testing.T) {
	letters := strings.Split("abcdefghABCDEFGHIJKLMNOPQRSTUVWXYZ♔♕♖♗♘♚♛♜♝♞", "")
	for _, letter := range otherLetters {
		letters = append(letters, string(letter))
	}
	owners := map[uint8]string{}
	for _, letter := range letters {
		_, slot, ok := newInitial(letter)
		if owner, taken := owners[slot]; !ok || taken && owner != letter {
			t.Errorf("%s has no slot of its own: %q has slot %d", letter, owner, slot)
		}
		owners[slot] = letter
	}
}

func readTokens(text string) []pgn.Token {
	var s pgn.Scanner
	var g pgn.Game
	s.Reset(pgn.Chunk{Text: []byte(text)})
	s.Scan(&g)
	return g.Tokens
}
