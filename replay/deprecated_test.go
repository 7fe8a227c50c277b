package replay

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatIsDeprecatedKeepsWorking(t *testing.T) {
	r := NewReader(strings.NewReader(`[Termination "Time forfeit"] 1. e4 c5 1-0 1. d4 1-0`), Options{})
	var got []string
	for r.Next() {
		for move, position := range r.Game().Positions() {
			got = append(got, fmt.Sprint(move.To(), " ", position.FEN()))
		}
		got = append(got, fmt.Sprint(r.Game().OnTime()))
	}
	const want = `e4 rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
c5 rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
true
d4 rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq - 0 1
false`
	if got := strings.Join(got, "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}
