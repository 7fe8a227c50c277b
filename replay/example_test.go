package replay_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

func Example() {
	r := replay.NewReader(strings.NewReader("1. e4 e5 2. Cf3 Cc6 1-0\n1. e4 e5 2. Nf4 *\n"), replay.Options{})
	for r.Next() {
		g := r.Game()
		if fault := g.Fault(); fault != nil {
			fmt.Printf("line %d: %v\n", r.Place(fault).Line, fault)
			continue
		}
		fmt.Printf("%s", pgn.Format{}.Append(nil, &g.Game))
	}
	if err := r.Err(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "?"]
	// [Black "?"]
	// [Result "1-0"]
	//
	// 1. e4 e5 2. Nf3 Nc6 1-0
	//
	// line 2: 2. Nf4: no white knight can reach f4
}
