package rules_test

import (
	"fmt"
	"log"

	"github.com/pgntool/pgntool/rules"
)

func Example() {
	p := rules.Start()
	for _, text := range []string{"d4", "e6", "b1c3", "Bb4", "Ne4"} {
		san, err := rules.ParseSAN(text)
		if err != nil {
			log.Fatal(err)
		}
		m, err := p.Resolve(san)
		if err != nil {
			fmt.Println(p.Explain(san))
			break
		}
		p.Play(m)
	}
	fmt.Println(p.FEN())
	// Output:
	// the knight on c3 is pinned to its king by the bishop on b4
	// rnbqk1nr/pppp1ppp/4p3/8/1b1P4/2N5/PPP1PPPP/R1BQKBNR w KQkq - 2 3
}

func ExamplePosition_AppendLegalMoves() {
	p, err := rules.ParseFEN("7k/8/6K1/8/8/8/8/R7 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range p.AppendLegalMoves(nil) {
		next := p // a copy
		if next.Play(m); next.IsCheckmate() {
			fmt.Printf("%s %s\n", p.AppendSAN(nil, m), p.AppendUCI(nil, m))
		}
	}
	// Output: Ra8# a1a8
}
