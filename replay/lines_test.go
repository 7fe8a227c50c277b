package replay_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

var bare = pgn.Format{Width: -1, NoRoster: true}

// requireReadsBack checks that replay finds in a game's text what the game says of itself.
func requireReadsBack(t *testing.T, g *replay.Game) {
	t.Helper()
	text := string(pgn.Format{}.Append(nil, &g.Game))
	again := firstGame(text)
	same := again.Start.FEN() == g.Start.FEN() && again.Final.FEN() == g.Final.FEN() && slices.Equal(again.Moves, g.Moves)
	if !same || again.Fault() != nil || again.Start.IsChess960() != g.Start.IsChess960() || again.HasVariations() != g.HasVariations() {
		t.Fatalf("another game is read from\n%s", text)
	}
}

func TestLinesAndPartsOfRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var b replay.Builder
	var made replay.Game
	for range 30 {
		b.Reset(rules.Start())
		buildLine(&b, random, 20, 0)
		g, err := b.Game(pgn.Unfinished)
		if err != nil {
			t.Fatal(err)
		}
		var want, got []string
		for p := range g.AllPlies() {
			if p.EndsLine() {
				want = append(want, p.After().FEN())
			}
		}
		for line := range g.Lines(&made) {
			requireReadsBack(t, line)
			got = append(got, line.Final.FEN())
		}
		if got[0] != g.Final.FEN() || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("the lines end in\n%v, want\n%v", got, want)
		}
		to := random.IntN(len(g.Moves) + 1)
		made.SetPart(g, random.IntN(to+1), to)
		requireReadsBack(t, &made)
	}
}

func TestAPartHasTheAnnotationsOfItsPlies(t *testing.T) {
	const afterE4 = "[SetUp \"1\"]\n[FEN \"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\"]\n\n"
	whole := firstGame(`[PlyCount "3"] {Lead.} 1. e4 {a} (1. d4) e5 $1 (1... c5) {b} 2. Nf3 (2. f4) 1-0`)
	var part replay.Game
	for plies, want := range map[[2]int]string{
		{0, 1}: "[PlyCount \"1\"]\n\n{Lead.} 1. e4 {a} (1. d4) 1-0",
		{1, 2}: "[PlyCount \"1\"]\n" + afterE4 + "1... e5 $1 (1... c5) {b} 1-0",
		{1, 1}: "[PlyCount \"0\"]\n" + afterE4 + "1-0",
	} {
		part.SetPart(whole, plies[0], plies[1])
		if got := string(bare.Append(nil, &part.Game)); got != want+"\n\n" {
			t.Errorf("plies %v:\n%s", plies, got)
		}
	}
}

func TestAPartKeepsTheRulesOfItsGame(t *testing.T) {
	var part replay.Game
	part.SetPart(firstGame(`[Variant "Chess960"] 1. e4 e5 *`), 1, 2)
	requireReadsBack(t, &part)
	// The knights and rooks change places, which looks like an array of Chess960.
	part.SetPart(firstGame(`1. Nc3 Nc6 2. Rb1 Rb8 3. Ne4 Ne5 4. Nc5 Nc4 5. Nb3 Nb6 6. Na1 Na8 7. e4 *`), 12, 13)
	requireReadsBack(t, &part)
}
