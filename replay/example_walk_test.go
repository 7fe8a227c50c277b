package replay_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// firstGame reads a game to keep.
func firstGame(text string) *replay.Game {
	r := replay.NewReader(strings.NewReader(text), replay.Options{})
	r.Next()
	return r.Game().Clone()
}

func ExampleGame_Plies() {
	g := firstGame("1. e4 {[%clk 0:03:00] [%eval 0.3]} c5 {[%clk 0:02:58] [%eval 0.35] Sharp.} *")
	for p := range g.Plies() {
		left, _ := p.Clock()
		fmt.Printf("%v %s %v %d %q %s\n", p.Side(), p.SAN(), left, p.Eval().Value, p.AppendComments(nil), p.After().FEN())
	}
	// Output:
	// White e4 3m0s 30 "" rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1
	// Black c5 2m58s 35 "Sharp." rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
}

func ExampleGame_AllPlies() {
	for p := range firstGame("1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. f4 *").AllPlies() {
		fmt.Println(strings.Repeat("  ", p.Depth) + p.SAN())
	}
	// Output:
	// e4
	// e5
	//   c5
	//   Nf3
	//     c3
	// f4
}

func ExampleBuilder() {
	var b replay.Builder
	b.Tag("White", "Morphy")
	b.PlaySAN("e4", "e5")
	b.Open()
	b.PlaySAN("c5")
	b.Comment("The Sicilian.")
	b.Close()
	b.PlaySAN("f4")
	b.Glyph(5)
	g, err := b.Game(pgn.WhiteWins)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", pgn.Format{}.Append(nil, &g.Game))
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "Morphy"]
	// [Black "?"]
	// [Result "1-0"]
	//
	// 1. e4 e5 (1... c5 {The Sicilian.}) 2. f4 $5 1-0
}
