package batch_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

// firstGames is a step that stops after so many games.
type firstGames struct{ left *int }

func (firstGames) Prepare([]*batch.Game) {}

func (s firstGames) Decide(games []*batch.Game) (count int, stop bool) {
	count = min(len(games), *s.left)
	*s.left -= count
	return count, *s.left == 0
}

func TestLinesAreTheSameWithAStepAndForAnyLayout(t *testing.T) {
	// The second game has more lines than a step is given at once.
	text := "[Event \"a\"] 1. e4 {x} (1. d4 {y} d5 (1... f5)) e5 1-0\n" +
		"[Event \"b\"] [PlyCount \"1\"] 1. e4 " + strings.Repeat("(1. d4 {z} d5) (1. c4) ", 4000) + "0-1\n[Event \"c\"] 1. b3 *\n"
	text += text
	describe := func(g *replay.Game, number int64) string {
		return fmt.Sprintf("%d %s %s %v %v %d", number, g.Tag("Event"), g.Tag("PlyCount"), g.Moves, g.Result, len(g.Notes()))
	}
	var want []string
	var number int64
	for r := replay.NewReader(strings.NewReader(text), replay.Options{}); r.Next(); {
		number++
		for line := range r.Game().Lines(nil) {
			want = append(want, describe(line, number))
		}
	}
	add := func(g *batch.Game, out *[]string) error {
		*out = append(*out, describe(&g.Game, g.Place().Game))
		return nil
	}
	for _, options := range layouts {
		options.Lines = true
		for _, limit := range []int{0, 2, 7000, len(want)} {
			worker := batch.Worker[[]string]{Add: add}
			count := len(want)
			if limit > 0 {
				worker.Step = firstGames{new(limit)}
				count = limit
			}
			var got []string
			totals, err := batch.Run(t.Context(), reading(text), options, func() batch.Worker[[]string] { return worker }, func(out *[]string) error {
				got = append(got, *out...)
				*out = nil
				return nil
			})
			if err != nil || !slices.Equal(got, want[:count]) || totals.Read != int64(count) {
				t.Errorf("limit %d: %d lines, %d read, want %d: %v", limit, len(got), totals.Read, count, err)
			}
		}
	}
}
