package pgn_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/pgntool/pgntool/pgn"
)

func ExampleScanner() {
	s := pgn.NewScanner(strings.NewReader("[White \"Morphy\"]\n\n1. e4 {best by test} e5 1-0\n"))
	var g pgn.Game
	for s.Scan(&g) {
		fmt.Printf("%s %v\n", g.Tag("White"), g.Result)
		for _, t := range g.Tokens {
			if t.Kind == pgn.Comment {
				fmt.Printf("line %d: %s\n", s.Place(&g, t.Offset()).Line, g.TokenText(t))
			}
		}
	}
	if err := s.Err(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Morphy 1-0
	// line 3: best by test
}

func ExampleCutter() {
	var cutter pgn.Cutter
	text := []byte("1. e4 e5 1-0\n1. d4 d")
	chunk := cutter.Cut(text, pgn.Stalled)
	fmt.Printf("%q can be scanned, and %q waits\n", chunk.Text, text[len(chunk.Text):])
	// Output: "1. e4 e5 1-0\n" can be scanned, and "1. d4 d" waits
}
