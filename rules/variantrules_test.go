package rules

import (
	"strings"
	"testing"
)

func mustVariant(t testing.TB, v Variant, fen string) Position {
	t.Helper()
	if fen == "" {
		return v.Start()
	}
	p, err := v.ParseFEN(fen)
	if err != nil {
		t.Fatalf("%v %s: %v", v, fen, err)
	}
	return p
}

// afterLine plays moves that must be canonical SAN, marks included.
func afterLine(t *testing.T, v Variant, fen, moves string) Position {
	t.Helper()
	p := mustVariant(t, v, fen)
	for _, text := range strings.Fields(moves) {
		s, err := ParseSAN(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		m, err := p.Resolve(s)
		if err != nil {
			t.Fatalf("%v %s: %s: %s", v, p.FEN(), text, p.Explain(s))
		}
		if got := p.SANOf(m).String(); got != text {
			t.Errorf("%v %s: %s is written as %s", v, p.FEN(), text, got)
		}
		p.Play(m)
	}
	return p
}

// The counts are those that Lichess's scalachess publishes.
func TestVariantPerft(t *testing.T) {
	for _, row := range []struct {
		variant Variant
		fen     string
		counts  []int
	}{
		{Crazyhouse, "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -", []int{301, 75353}},
		{Crazyhouse, "2k5/8/8/8/8/8/8/4K3[Qn] w - -", []int{67, 3083, 88634, 932554}},
		{Crazyhouse, "r1bqk2r/pppp1ppp/2n1p3/4P3/1b1Pn3/2NB1N2/PPP2PPP/R1BQK2R[] b KQkq -", []int{42, 1347, 58057, 2083382}},
		{Crazyhouse, "4k3/1Q~6/8/8/4b3/8/Kpp5/8/ b - - 0 1", []int{20, 360, 5445, 132758}},
		{Atomic, "", []int{20, 400, 8902, 197326}},
		{Atomic, "rn2kb1r/1pp1p2p/p2q1pp1/3P4/2P3b1/4PN2/PP3PPP/R2QKB1R b KQkq -", []int{40, 1238, 45237, 1434825}},
		{Atomic, "rn1qkb1r/p5pp/2p5/3p4/N3P3/5P2/PPP4P/R1BQK3 w Qkq -", []int{28, 833, 23353, 714499}},
		{Atomic, "8/8/8/8/8/8/2k5/rR4KR w KQ -", []int{18, 180, 4364, 61401}},
		{Atomic, "r3k1rR/5K2/8/8/8/8/8/8 b kq -", []int{25, 282, 6753, 98729}},
		{Atomic, "Rr2k1rR/3K4/3p4/8/8/8/7P/8 w kq -", []int{21, 465, 10631, 241478}},
		{Antichess, "", []int{20, 400, 8067, 153299}},
		{Antichess, "8/1p6/8/8/8/8/P7/8 w - -", []int{2, 4, 4, 3, 1, 0}},
		{Antichess, "8/2p5/8/8/8/8/P7/8 w - -", []int{2, 4, 4, 4, 4, 4, 4, 4, 12, 36, 312, 2557, 30873}},
		{Horde, "", []int{8, 128, 1274, 23310}},
		{Horde, "4k3/pp4q1/3P2p1/8/P3PP2/PPP2r2/PPP5/PPPP4 b - -", []int{30, 241, 6633, 56539}},
		{Horde, "k7/5p2/4p2P/3p2P1/2p2P2/1p2P2P/p2P2P1/2P2P2 w - -", []int{13, 172, 2205, 33781}},
		{KingOfTheHill, "", []int{20, 400, 8902, 197281}}, // as in chess, since no king gets far
		{RacingKings, "", []int{21, 421, 11264, 296242}},
		{RacingKings, "4brn1/2K2k2/8/8/8/8/8/8 w - -", []int{6, 33, 178, 3151, 12981, 265932}},
		{RacingKings, "8/8/1rk4K/8/8/8/2bnNBR1/qrbnNBRQ b - -", []int{36, 697, 26592, 661533}},
		{ThreeCheck, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 1+1", []int{48, 2039, 97848}},
		{ThreeCheck, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1", []int{26, 562, 13410}},
	} {
		p := mustVariant(t, row.variant, row.fen)
		for i, want := range row.counts {
			if got := perft(&p, i+1); got != want {
				t.Errorf("%v %s at depth %d: %d, want %d", row.variant, row.fen, i+1, got, want)
			}
		}
	}
}

func TestVariantLines(t *testing.T) {
	for _, row := range []struct {
		about            string
		variant          Variant
		fen, moves, want string
		ending           Ending
		winner           string
	}{
		{"a promoted piece is pocketed as a pawn", Crazyhouse, "r3k3/1P6/2n5/8/8/8/8/4K3[] w - - 0 1", "b8=Q+ Kd7 Qb4 Nxb4", "r7/3k4/8/8/1n6/8/8/4K3[p] w - - 0 3", NoEnding, ""},
		{"a promoted piece is marked", Crazyhouse, "r3k3/1P6/8/8/8/8/8/4K3[] w - - 0 1", "bxa8=N", "N~3k3/8/8/8/8/8/8/4K3[R] b - - 0 1", NoEnding, ""},
		{"a drop blocks a mate", Crazyhouse, "6k1/5ppp/8/8/8/8/8/R3K3[n] w - - 0 1", "Ra8+ N@f8", "R4nk1/5ppp/8/8/8/8/8/4K3[] w - - 2 2", NoEnding, ""},
		{"a pawn cannot block on the last rank", Crazyhouse, "6k1/5ppp/8/8/8/8/8/R3K3[p] w - - 0 1", "Ra8#", "R5k1/5ppp/8/8/8/8/8/4K3[p] b - - 1 1", Checkmate, "White"},
		{"a drop mates", Crazyhouse, "6rk/6pp/8/8/8/8/8/4K3[N] w - - 0 1", "N@f7#", "6rk/5Npp/8/8/8/8/8/4K3[] b - - 1 1", Checkmate, "White"},
		{"no fifty moves, no lack of material", Crazyhouse, "4k3/8/8/8/8/8/8/4K3[N] w - - 120 90", "Kd1", "4k3/8/8/8/8/8/8/3K4[N] b - - 121 90", NoEnding, ""},
		{"captures repeat", Crazyhouse, "4k3/4n3/8/8/8/8/4N3/4K3[] w - - 0 1", strings.Repeat("Nf4 Nd5 Nxd5 Kd8 Ne7 Kxe7 N@e2 Ke8 Kd1 N@e7 Kd2 Kd8 Kd1 Kd7 Ke1 Ke8 ", 2), "4k3/4n3/8/8/8/8/4N3/4K3[] w - - 10 17", Threefold, ""},
		{"pawns survive, and rights explode", Atomic, "", "Nf3 a6 Ng5 a5 Nxh7", "rnbqkb2/1pppppp1/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQq - 0 3", NoEnding, ""},
		{"a king explodes", Atomic, "", "Nf3 a6 Ng5 a5 Nxf7#", "rnbq3r/1pppp1pp/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQ - 0 3", VariantEnding, "White"},
		{"an explosion beats a check", Atomic, "4k3/3pr3/8/8/8/8/8/3RK3 w - - 0 1", "Rxd7#", "8/8/8/8/8/8/8/4K3 b - - 0 1", VariantEnding, "White"},
		{"en passant explodes around the target", Atomic, "4k3/2n5/8/3pP3/3r4/8/8/4K3 w - d6 0 1", "exd6", "4k3/8/8/8/3r4/8/8/4K3 b - - 0 1", InsufficientMaterial, ""},
		{"kings that touch know no check", Atomic, "8/8/8/3k4/8/4K3/8/7Q b - - 0 1", "Ke4 Qh4", "8/8/8/8/4k2Q/4K3/8/8 b - - 2 2", NoEnding, ""},
		{"a pawn becomes a king", Antichess, "8/P7/8/8/8/8/8/7k w - - 0 1", "a8=K", "K7/8/8/8/8/8/8/7k b - - 0 1", NoEnding, ""},
		{"the last piece is lost", Antichess, "8/8/8/8/8/8/k7/R7 w - - 0 1", "Rxa2#", "8/8/8/8/8/8/R7/8 b - - 0 1", VariantEnding, "Black"},
		{"stalemate wins", Antichess, "8/8/8/p7/8/P7/8/8 w - - 0 1", "a4#", "8/8/8/p7/P7/8/8/8 b - - 0 1", VariantEnding, "Black"},
		{"bishops that never meet", Antichess, "b7/8/8/8/8/8/8/B7 w - - 0 1", "Bb2", "b7/8/8/8/8/8/1B6/8 b - - 1 1", InsufficientMaterial, ""},
		{"no en passant from the first rank", Horde, "4k3/8/8/8/8/1p6/8/P7 w - - 0 1", "a3", "4k3/8/8/8/8/Pp6/8/8 b - - 0 1", NoEnding, ""},
		{"the horde is taken", Horde, "8/8/8/8/8/8/1k6/P7 b - - 0 1", "Kxa1#", "8/8/8/8/8/8/8/k7 w - - 0 2", VariantEnding, "Black"},
		{"the horde is stalemated", Horde, "8/8/8/8/8/1k6/8/1P6 b - - 0 1", "Kb4 b2 Kb3", "8/8/8/8/8/1k6/1P6/8 w - - 1 3", Stalemate, ""},
		{"a bare king climbs the hill", KingOfTheHill, "4k3/8/8/8/8/4K3/8/8 w - - 0 1", "Kd4#", "4k3/8/8/8/3K4/8/8/8 b - - 1 1", VariantEnding, "White"},
		{"Black cannot follow", RacingKings, "8/6K1/k7/8/8/8/8/8 w - - 0 1", "Kg8#", "6K1/8/k7/8/8/8/8/8 b - - 1 1", VariantEnding, "White"},
		{"Black follows", RacingKings, "8/k5K1/8/8/8/8/8/8 w - - 0 1", "Kg8 Ka8", "k5K1/8/8/8/8/8/8/8 w - - 2 2", VariantEnding, ""},
		{"Black misses the chance", RacingKings, "8/k5K1/8/8/8/8/8/8 w - - 0 1", "Kg8 Ka6#", "6K1/8/k7/8/8/8/8/8 w - - 2 2", VariantEnding, "White"},
		{"Black arrives first", RacingKings, "8/k5K1/8/8/8/8/8/8 b - - 0 1", "Ka8#", "k7/6K1/8/8/8/8/8/8 w - - 1 2", VariantEnding, "Black"},
		{"the third check", ThreeCheck, "", "e4 e5 Bc4 a6 Bxf7+ Kxf7 Qh5+ Ke7 Qxe5#", "rnbq1bnr/1pppk1pp/p7/4Q3/4P3/8/PPPP1PPP/RNB1K1NR b KQ - 0+3 0 5", VariantEnding, "White"},
		{"a knight can give three checks", ThreeCheck, "4k3/8/8/8/8/8/8/4KN2 w - - 3+3 0 1", "Nd2", "4k3/8/8/8/8/8/3N4/4K3 b - - 3+3 1 1", NoEnding, ""},
	} {
		t.Run(row.about, func(t *testing.T) {
			start := mustVariant(t, row.variant, row.fen)
			p := afterLine(t, row.variant, row.fen, row.moves)
			var sans []PackedSAN
			for _, text := range strings.Fields(row.moves) {
				sans = append(sans, pack(text))
			}
			moves := new(start).PlayPacked(nil, sans)
			winner := ""
			if side, isWon := p.Winner(); isWon {
				winner = side.String()
			}
			if ending := p.Ending(&start, moves); p.FEN() != row.want || ending != row.ending || winner != row.winner || len(moves) != len(sans) {
				t.Errorf("%s after %d plies, ending %v, winner %q", p.FEN(), len(moves), ending, winner)
			}
		})
	}
}

func TestVariantExplanations(t *testing.T) {
	for _, row := range []struct {
		variant                Variant
		fen, moves, move, want string
	}{
		{Standard, "", "", "N@f3", "only Crazyhouse has drops"},
		{Crazyhouse, "", "", "N@f3", "White has no knight in the pocket"},
		{Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w", "", "@a8", "a pawn cannot be dropped on the first or the last rank"},
		{Crazyhouse, "4k3/8/8/8/8/8/8/4K3[P] w", "", "P@e8", "a piece is dropped on an empty square, not on the king on e8"},
		{Crazyhouse, "4k3/4r3/8/8/8/8/8/4K3[P] w", "", "P@a4", "the king stays in check from the rook on e7"},
		{Atomic, "4k3/8/8/8/8/8/4n3/4K3 w", "", "Kxe2", "a king cannot capture in Atomic, since it would explode"},
		{Atomic, "4k3/8/8/8/8/8/R3n3/4K3 w", "", "Rxe2", "the explosion on e2 would destroy White's own king on e1"},
		{Atomic, "4k3/4r3/8/R2p4/4N3/8/8/4K3 w", "", "Rxd5", "after the explosion on d5 the king would be in check from the rook on e7"},
		{Atomic, "", "Nf3 a6 Ng5 a5 Nxf7#", "a4", "the game is over: Black's king has exploded"},
		{Antichess, "", "e4 d5", "Nf3", "a side that can capture must do so in Antichess, and White can play exd5"},
		{Antichess, "8/8/8/8/1p6/8/P7/8 w", "a4", "b3", "a side that can capture must do so in Antichess, and Black can play bxa3"},
		{Antichess, "4k3/8/8/8/8/8/8/4K2R w K", "", "O-O", "White cannot castle in Antichess"},
		{Antichess, "8/8/8/p7/8/P7/8/8 w", "a4#", "--", "the game is over: Black has no move, and has won"},
		{Horde, "8/8/8/8/8/8/1k6/P7 b", "Kxa1#", "a2", "the game is over: the whole horde is taken"},
		{KingOfTheHill, "4k3/8/8/8/8/4K3/8/8 w", "Kd4#", "Ke7", "the game is over: White's king has reached the centre"},
		{RacingKings, "", "", "Nc3", "no move may give check in Racing Kings"},
		{RacingKings, "8/k5K1/8/8/8/8/8/8 w", "Kg8 Ka8", "Kg7", "the game is over: both kings have reached the last rank"},
		{ThreeCheck, "4k3/8/8/8/8/8/8/R3K3 w - - 1+3", "Ra8#", "Ke7", "the game is over: White has given three checks"},
	} {
		p := afterLine(t, row.variant, row.fen, row.moves)
		s, err := ParseSAN(row.move)
		if got := p.Explain(s); got != row.want || err != nil {
			t.Errorf("%v %s %s: %q, %v", row.variant, p.FEN(), row.move, got, err)
		}
	}
}

func TestVariantFENSpellings(t *testing.T) {
	const pocketed, counted = "4k3/1Q~6/8/8/8/8/8/4K3[RNPPq] b - - 0 9", "4k3/8/8/8/8/8/8/R3K3 w Q - 1+2 4 9"
	for fen, want := range map[string]string{
		pocketed:                                 pocketed,
		"4k3/1Q~6/8/8/8/8/8/4K3/PqNPR b - - 0 9": pocketed,
		"4k3/8/8/8/8/8/8/4K3/ w - - 0 1":         "4k3/8/8/8/8/8/8/4K3[] w - - 0 1",
		"4k3/8/8/8/8/8/8/4K3[-] w - - 0 1":       "4k3/8/8/8/8/8/8/4K3[] w - - 0 1",
		counted:                                  counted,
		"4k3/8/8/8/8/8/8/R3K3 w Q - 4 9 +2+1":    counted,
	} {
		var p Position
		if repaired, err := p.SetFEN([]byte(fen), VariantShownBy([]byte(fen))); err != nil || repaired || p.FEN() != want {
			t.Errorf("%s: %s, repaired %v, %v", fen, p.FEN(), repaired, err)
		}
	}
}

func TestBadVariantFENs(t *testing.T) {
	for _, row := range []struct {
		variant   Variant
		fen, want string
	}{
		{Standard, "4k3/8/8/8/8/8/8/4K3[Q] w", "the variant is not Crazyhouse"},
		{Atomic, "4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1", "the variant is not Three-check"},
		{Crazyhouse, "4k3/8/8/8/8/8/8/4K3[K] w", "'K' is no piece for a pocket"},
		{Crazyhouse, strings.Replace(usualFEN, " ", "[Q] ", 1), "33 pieces, more than 32"},
		{ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 5+5 0 1", "no count of checks"},
		{ThreeCheck, "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +3+3", "no count of checks"},
		{Atomic, "8/8/8/8/8/8/8/4K3 w", "Black has no king"},
		{Antichess, "8/8/8/8/8/8/8/8 w", "Black has no pieces"},
		{Horde, usualFEN, "the horde has no king"},
		{Horde, "4k3/8/8/8/8/8/8/p6P w", "a pawn stands on a1"},
		{RacingKings, "8/8/8/8/8/8/8/k1R4K b", "no king can be in check"},
		{RacingKings, usualFEN, "no pawns"},
	} {
		if _, err := row.variant.ParseFEN(row.fen); err == nil || !strings.Contains(err.Error(), row.want) {
			t.Errorf("%v %s: %v", row.variant, row.fen, err)
		}
	}
}
