//go:build unix

package main

import (
	"strings"
	"testing"
)

func TestTheRecipesWithTemplatesAndStandingsGiveTheRightValues(t *testing.T) {
	const training = `rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1 | 50 | 1
rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2 | 70 | 1
rnbqkbnr/ppp2ppp/4p3/3P4/8/8/PPPP1PPP/RNBQKBNR w KQkq - 0 3 | 80 | 1
rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1 | 10 | 0.5
`
	if got := read(t, runRecipe(t, "train.txt", engineMatch), "train.txt"); got != training {
		t.Errorf("the training lines are\n%s", got)
	}
	events := `[Event "TATA A"] [Date "2017.01.14"] 1. e4 *` + "\n" + `[Event "Wijk aan Zee"] [Date "2017.01.15"] 1. d4 *` + "\n"
	if got := read(t, runRecipe(t, "tata.pgn", events), "tata.pgn"); strings.Count(got, `[Event "Tata Steel 2017"]`) != 2 {
		t.Errorf("the event is\n%s", got)
	}
	if got := read(t, runRecipe(t, "standings.html", swissOf(12, 5)), "standings.html"); strings.Count(got, `scope="row"`) != 12 {
		t.Errorf("the page is\n%s", got)
	}
	if got := read(t, runRecipe(t, "match.txt", engineMatch), "match.txt"); !strings.Contains(got, "LLR                               0.01\n") {
		t.Errorf("the match is\n%s", got)
	}
}
