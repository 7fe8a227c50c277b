package batch_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

const games = "1. e4 e5 1-0\n1. e5 *\n1. d4 Cf6 0-1\n"

func Example() {
	inputs := []batch.Input{{Name: "games", Reader: strings.NewReader(games)}}
	finalFEN := func(g *batch.Game) string { return g.Final.FEN() }
	totals, err := batch.Map(context.Background(), inputs, batch.Options{}, finalFEN, func(place batch.Place, fen string) error {
		_, err := fmt.Println(place.Game, fen)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(totals.Rejected, "rejected")
	// Output:
	// 1 rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
	// 3 rnbqkb1r/pppppppp/5n2/8/3P4/8/PPP1PPPP/RNBQKBNR w KQkq - 1 2
	// 1 rejected
}

func ExampleFold() {
	inputs := []batch.Input{{Name: "games", Reader: strings.NewReader(games)}}
	summaries, _, err := batch.Fold(context.Background(), inputs, batch.Options{},
		func() *stats.Summary { return new(stats.Summary) },
		func(s *stats.Summary, g *batch.Game) { s.Add(&g.Game) })
	if err != nil {
		log.Fatal(err)
	}
	var total stats.Summary
	for _, s := range summaries {
		total.Merge(s)
	}
	fmt.Println(total.Counts().Results)
	// Output: map[black:1 draws:0 unfinished:0 white:1]
}
