package stats

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

func treeWithExamples(depth int) *Tree {
	tree := NewTree(rules.Start(), depth)
	tree.KeepExamples()
	return tree
}

func TestRowsHaveRatingsAndTheBestGames(t *testing.T) {
	tree := treeWithExamples(1)
	eachGame(t, `
		[White "unrated"] [Date "2025.01.01"] 1. e4 *
		[White "old"] [WhiteElo "2000"] [BlackElo "2100"] [Date "1999.??.??"] [Site "https://example.org/"] 1. e4 1-0
		[White "best"] [Black "?"] [WhiteElo "2500"] [BlackElo "2500"] [Event "Final"] 1. e4 0-1
		[White "best"] [WhiteElo "2500"] [BlackElo "2400"] 1. e4 0-1
		[White "new"] [WhiteElo "2100"] [BlackElo "2000"] [Date "1999.03.??"] [Site "https://example.org/1"] 1. e4 1/2-1/2
		[White "half"] [WhiteElo "2900"] 1. e4 1-0`, tree.Add)
	row := tree.Rows()[0]
	if row.RatedGames != 4 || row.RatingSum != 18100 || row.Score != (Score{Games: 6, White: 2, Draws: 1, Black: 2, Unfinished: 1}) {
		t.Errorf("got %+v", row)
	}
	for i, want := range []Example{
		{White: "best", WhiteElo: 2500, BlackElo: 2500, Result: "0-1", Event: "Final"},
		{White: "new", WhiteElo: 2100, BlackElo: 2000, Result: "1/2-1/2", Date: "1999-03", URL: "https://example.org/1"},
		{White: "old", WhiteElo: 2000, BlackElo: 2100, Result: "1-0", Date: "1999"},
	} {
		want.ID = row.examples[i].ID
		if *row.examples[i] != want {
			t.Errorf("example %d is %+v, want %+v", i, *row.examples[i], want)
		}
	}
}

func TestExamplesDoNotDependOnOrderOrSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var games []string
	for range 200 { // so few values that ties and copies abound
		games = append(games, fmt.Sprintf(`[White "%d"] [WhiteElo "200%d"] [Date "200%d"] [Event "%d"] 1. e4 %s *`+"\n",
			random.IntN(6), random.IntN(2), random.IntN(2), random.IntN(3), []string{"e5", "c5", "e6"}[random.IntN(3)]))
	}
	whole := treeWithExamples(2)
	eachGame(t, strings.Join(games, ""), whole.Add)
	for size := 1; size < 60; size += 7 {
		random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
		merged := treeWithExamples(2)
		for some := range slices.Chunk(games, size) {
			part := treeWithExamples(2)
			eachGame(t, strings.Join(some, ""), part.Add)
			merged.Merge(part)
		}
		if !reflect.DeepEqual(merged.Rows(), whole.Rows()) {
			t.Errorf("parts of %d games give other rows", size)
		}
	}
}

func TestALargeTreeKeepsEveryRowInOrder(t *testing.T) {
	text, err := os.ReadFile("../testdata/random.pgn")
	if err != nil {
		t.Fatal(err)
	}
	tree := NewTree(rules.Start(), math.MaxInt)
	tree.serial = math.MaxUint32 - 50 // so that the numbers of games start again on the way
	want := map[[2]string]int64{}
	eachGame(t, string(text), func(g *replay.Game) {
		tree.Add(g)
		played := map[[2]string]bool{}
		p := g.Start
		for _, m := range g.Moves {
			played[[2]string{string(p.AppendEPD(nil)), string(p.AppendSAN(nil, m))}] = true
			p.Play(m)
		}
		for key := range played {
			want[key]++
		}
	})
	rows := tree.Rows()
	got := map[[2]string]int64{}
	for _, row := range rows {
		got[[2]string{row.Position, row.SAN}] = row.Games
	}
	if len(rows) != len(want) || !reflect.DeepEqual(got, want) {
		t.Errorf("%d rows differ from the %d that a plain count gives", len(rows), len(want))
	}
	if !slices.IsSortedFunc(rows, func(a, b TreeRow) int { return a.Compare(&b) }) {
		t.Error("the rows are out of order")
	}
}

func TestATreeIsLikeNewAfterResetAndHasTheSameRowsUnsorted(t *testing.T) {
	const games = "[White \"a\"] 1. e4 e5 1-0 [White \"b\"] 1. e4 c5 0-1 [White \"c\"] 1. d4 *"
	fresh, used := treeWithExamples(2), treeWithExamples(2)
	eachGame(t, "[WhiteElo \"2800\"] [BlackElo \"2800\"] 1. c4 e5 1-0 1. e4 e5 0-1", used.Add)
	used.Reset()
	eachGame(t, games, used.Add)
	eachGame(t, games, fresh.Add)
	var rows []TreeRow
	for row := range used.Unsorted() {
		row.describe(nil)
		rows = append(rows, *row)
	}
	slices.SortFunc(rows, func(a, b TreeRow) int { return a.Compare(&b) })
	if used.Games() != 3 || !reflect.DeepEqual(rows, fresh.Rows()) {
		t.Errorf("%d games give the rows %v", used.Games(), rows)
	}
}
