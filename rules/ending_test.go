package rules

import "testing"

func TestEnding(t *testing.T) {
	const there = "Nf3 Nf6 Ng1 Ng8 "
	for _, row := range []struct {
		fen, line string
		want      Ending
	}{
		{"", "f3 e5 g4 Qh4#", Checkmate},
		{"7k/8/5K2/8/8/8/6Q1/8 w - - 0 1", "Qg6", Stalemate},
		{"7k/8/8/8/8/8/6r1/5B1K w - - 0 1", "Bxg2", InsufficientMaterial},
		{"", there, NoEnding},
		{"", there + there, Threefold},
		{"", there + there + "e4", NoEnding},
		{"", "Nf3 Nf6 Rg1 Rg8 Rh1 Rh8 Rg1 Rg8 Rh1 Rh8", NoEnding}, // the first time had the castling rights
		{"", "e4 a6 e5 d5 " + there + there, NoEnding},            // the first time had en passant
		{"", "e4 a6 a3 d5 " + there + there, Threefold},           // no pawn could take there
		{"7k/8/8/8/8/8/8/R6K w - - 99 80", "Ra2", FiftyMove},
		{"7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8#", Checkmate},
	} {
		if start, final, moves := after(t, row.fen, row.line); final.Ending(&start, moves) != row.want {
			t.Errorf("%s %s: %v, want %v", row.fen, row.line, final.Ending(&start, moves), row.want)
		}
	}
}

func TestOnlyEnPassantAnswersTheCheck(t *testing.T) {
	const position = "8/8/1R6/k7/p1K5/8/1P6/6B1 w - - 0 1"
	if _, p, _ := after(t, position, "b4+"); p.IsCheckmate() || len(p.AppendLegalMoves(nil)) != 1 {
		t.Errorf("%s: axb3 must be the one legal move", p.FEN())
	}
}

func TestCanMate(t *testing.T) {
	for fen, want := range map[string]bool{
		"k7/8/8/8/8/8/q7/7K":   false,
		"k7/8/8/8/8/8/P7/7K":   true,
		"k7/8/8/8/8/8/N7/7K":   false,
		"k7/8/8/8/8/8/NN6/7K":  true,
		"kq6/8/8/8/8/8/N7/7K":  false,
		"kr6/8/8/8/8/8/N7/7K":  true,
		"kr6/8/8/8/8/8/B7/7K":  false,
		"kn6/8/8/8/8/8/B7/7K":  true,
		"kb6/8/8/8/8/8/B7/7K":  true,
		"k1b5/8/8/8/8/8/B7/7K": false,
	} {
		if p := mustFEN(t, fen+" w - -"); p.CanMate(White) != want {
			t.Errorf("%s: White can mate is %v, want %v", fen, !want, want)
		}
	}
}
