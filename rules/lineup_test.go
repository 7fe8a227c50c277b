package rules

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestALineupReadsItsOwnCodesBack(t *testing.T) {
	coded := 0
	for start, moves := range randomGames(rand.New(rand.NewPCG(29, 0)), 400) {
		var writer, reader Lineup
		if !writer.Set(&start) || !reader.Set(&start) {
			continue
		}
		codes, fits := writer.AppendCodes(nil, moves)
		if !fits {
			if m := moves[len(codes)]; m.Promotion() == NoRole {
				t.Fatalf("%v has no code after %v from %s", m, moves[:len(codes)], start.FEN())
			}
		}
		got, ok := reader.Play(nil, codes)
		want, final := start, start
		want.PlayAll(moves[:len(codes)])
		reader.Finish(&final, got)
		if !ok || !slices.Equal(got, moves[:len(codes)]) || final != want {
			t.Fatalf("%v from %s comes back as %v, and ends in %s in place of %s", moves, start.FEN(), got, final.FEN(), want.FEN())
		}
		coded += len(codes)
	}
	if coded < 10_000 {
		t.Errorf("only %d moves had codes", coded)
	}
}

func TestTheCodesOfALineupNeverChange(t *testing.T) {
	start, _, moves := after(t, "r3k3/1P6/8/8/5p2/8/P3P3/RNB1K2R w KQq - 0 1", "e4 fxe3 O-O Rxa2 b8=Q+ Kd7 Qb7+ Ke6 Bxe3 -- Nc3 Ke5 Rf8")
	var l Lineup
	l.Set(&start)
	want := []byte{21, 18, 8, 110, 24, 5, 142, 7, 68, 10, 55, 6, 127}
	if got, _ := l.AppendCodes(nil, moves); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnyCodesLeaveASoundBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(29, 1))
	for range 300 {
		var l Lineup
		var moves []Move
		p := Start()
		l.Set(&p)
		for range 3000 {
			trial := l
			if longer, ok := trial.Play(moves, []byte{byte(random.Uint32())}); ok {
				l, moves = trial, longer
			}
		}
		played := p
		played.PlayAll(moves)
		l.Finish(&p, moves)
		if p.roles != played.roles || p.byColor != played.byColor || p.byRole[King].Count() != 2 || p.byRole[Pawn]&(rank1|rank8) != 0 {
			t.Fatalf("%v ends in %s, and not in %s", moves, p.FEN(), played.FEN())
		}
	}
}
