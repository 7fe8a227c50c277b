package rules

import (
	"strings"
	"testing"
)

func TestSetFEN(t *testing.T) {
	for _, row := range []struct {
		fen, want          string
		variant            Variant
		repaired, chess960 bool
	}{
		{fen: kiwipete, want: kiwipete},
		{fen: "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 9", want: "4k3/8/8/8/4P3/8/8/4K3 b - - 0 9"},
		{fen: "4k3/8/8/8/8/8/8/4K3 b - e3 0 9", want: "4k3/8/8/8/8/8/8/4K3 b - - 0 9", repaired: true},
		{fen: "4k3/8/8/8/8/8/8/R3K3  w KQk", want: "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", repaired: true},
		{fen: "4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1", want: "4k3/8/8/8/8/8/8/R2K3R w - - 0 1", variant: Detect, repaired: true},
		{fen: "4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1", want: "4k3/8/8/8/8/8/8/R2K3R w KQ - 0 1", variant: Chess960, chess960: true},
		{fen: "4k3/8/8/8/8/8/8/3K1R1R w F - 0 1", want: "4k3/8/8/8/8/8/8/3K1R1R w F - 0 1", variant: Detect, chess960: true},
		{fen: "rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN w KQkq - 0 1", want: "rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN w KQkq - 0 1", variant: Detect, chess960: true},
	} {
		var p Position
		repaired, err := p.SetFEN([]byte(row.fen), row.variant)
		if err != nil || p.FEN() != row.want || repaired != row.repaired || p.IsChess960() != row.chess960 {
			t.Errorf("%s: %s, repaired %v, Chess960 %v, %v", row.fen, p.FEN(), repaired, p.IsChess960(), err)
		}
	}
}

var badFENs = map[string]string{
	"":                                 "needs 8 ranks, and has 1",
	"4k3/8/8/8/8/8/8/4K4 w - - 0 1":    "rank 1 has 9 squares",
	"4k3/8/8/8/8/8/8/4X3 w - - 0 1":    "'X' on rank 1 is no piece",
	"8/8/8/8/8/8/8/4K3 w - - 0 1":      "Black has 0 kings",
	"P3k3/8/8/8/8/8/8/4K3 w - - 0 1":   "a pawn stands on a8",
	"4k3/8/8/8/8/8/8/4RK2 w - - 0 1":   "Black is in check, but it is White's move",
	"4k3/8/8/8/8/8/8/4K3":              "the side to move",
	"4k3/8/8/8/8/8/8/4K3 w Z - 0 1":    "are no castling rights",
	"4k3/8/8/8/8/8/8/4K3 w - e9 0 1":   "no en passant square",
	"4k3/8/8/8/8/8/8/4K3 w - - x 1":    "must be numbers",
	"4k3/8/8/8/8/8/8/4K3 w - - 0 1 +0": "more than six fields",
}

func TestBadFEN(t *testing.T) {
	for fen, want := range badFENs {
		if _, err := ParseFEN(fen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", fen, err, want)
		}
	}
}

func FuzzFEN(f *testing.F) {
	for _, row := range perftTable {
		f.Add(row.fen)
	}
	for fen := range badFENs {
		f.Add(fen)
	}
	f.Fuzz(func(t *testing.T, fen string) {
		var p, again Position
		if _, err := p.SetFEN([]byte(fen), Chess960); err != nil {
			return
		}
		if repaired, err := again.SetFEN([]byte(p.FEN()), Chess960); err != nil || repaired || again.Key() != p.Key() {
			t.Fatalf("%q is written as %q, which reads as %q: %v", fen, p.FEN(), again.FEN(), err)
		}
		for _, m := range p.AppendLegalMoves(nil) {
			checkSpellings(t, p, m)
		}
	})
}
