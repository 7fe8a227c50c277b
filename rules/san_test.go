package rules

import (
	"strings"
	"testing"
)

func after(t testing.TB, fen, line string) (start, final Position, moves []Move) {
	t.Helper()
	if start = Start(); fen != "" {
		start = mustFEN(t, fen)
	}
	final = start
	for text := range strings.FieldsSeq(line) {
		s, _ := ParseSAN(text)
		m, err := final.Resolve(s)
		if err != nil {
			t.Fatalf("%s: %s", text, final.Explain(s))
		}
		final.Play(m)
		moves = append(moves, m)
	}
	return start, final, moves
}

func TestCanonicalSANAndUCI(t *testing.T) {
	const knights = "7k/8/8/8/8/1N3N2/8/1N5K w - - 0 1"
	const shuffled = "4k3/8/8/8/8/8/8/RK4R1 w GA - 0 1"
	for _, row := range []struct{ fen, text, san, uci string }{
		{knights, "f3d2", "Nfd2", "f3d2"},
		{knights, "b1d2", "N1d2", "b1d2"},
		{knights, "b3d2", "Nb3d2", "b3d2"},
		{knights, "Nb1c3", "Nc3", "b1c3"},
		{"4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1", "Nge2", "Ne2", "g1e2"},
		{kiwipete, "Kg1", "O-O", "e1g1"},
		{kiwipete, "e1a1", "O-O-O", "e1c1"},
		{shuffled, "O-O", "O-O", "b1g1"},
		{shuffled, "Kc1", "Kc1", "b1c1"},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "ed6", "exd6", "e5d6"},
		{"6k1/P4ppp/8/8/8/8/8/4K3 w - - 0 1", "a7a8r", "a8=R#", "a7a8r"},
		{kiwipete, "0000", "--", "0000"},
	} {
		p, _, moves := after(t, row.fen, row.text)
		if san, uci := string(p.AppendSAN(nil, moves[0])), string(p.AppendUCI(nil, moves[0])); san != row.san || uci != row.uci {
			t.Errorf("%s is %s and %s, want %s and %s", row.text, san, uci, row.san, row.uci)
		}
	}
}

func TestExplain(t *testing.T) {
	for _, row := range []struct{ line, text, want string }{
		{"", "Nf4", "no white knight can reach f4"},
		{"", "Bc4", "the bishop on f1 cannot reach c4: the pawn on e2 is in the way"},
		{"", "Nd2", "White's own pawn is on d2"},
		{"", "Ncd5", "White has no knight on the c-file"},
		{"", "e4=Q", "only a pawn that reaches the last rank promotes"},
		{"", "O-O", "castling is blocked by the bishop on f1"},
		{"e4 d5", "d5", "no white pawn can advance to d5, and a capture must name the pawn's file"},
		{"e4 h6 e5 d5 a3 a6", "exd6", "there is nothing to capture on d6, not even en passant"},
		{"e4 e5 Nc3 Nc6", "Ne2", "the knights on g1 and c3 can each go there: write Nge2 or Nce2"},
		{"d4 e6 Nc3 Bb4", "Ne4", "the knight on c3 is pinned to its king by the bishop on b4"},
		{"d4 e6 c4 Bb4+", "Nf3", "the king stays in check from the bishop on b4"},
		{"d4 e6 c4 Bb4+", "--", "White is in check and cannot pass"},
		{"e4 d6 d3 Bg4", "Ke2", "the king would be in check on e2 from the bishop on g4"},
		{"e4 b6 g3 Ba6 Bg2 e6 Nf3 Nf6", "O-O", "castling crosses f1, which is attacked by the bishop on a6"},
		{"e4 e5 Ke2 Ke7", "O-O-O", "White has no right to castle queenside: the king or the rook has moved or is gone"},
		{"f3 e5 g4 Qh4#", "Kf2", "the game is over: White is checkmated"},
		{"h4 g5 hxg5 h6 gxh6 a6 h7 a5", "hxg8", "the pawn promotes, but no piece is named, as in hxg8=Q"},
		{"h4 g5 hxg5 h6 gxh6 a6 h7 a5", "hxg8=K", "a pawn cannot promote to a king"},
	} {
		_, p, _ := after(t, "", row.line)
		s, err := ParseSAN(row.text)
		if got := p.Explain(s); err != nil || got != row.want {
			t.Errorf("%s after %q: %q, %v; want %q", row.text, row.line, got, err, row.want)
		}
	}
}

func TestALineIsNumberedFromItsPosition(t *testing.T) {
	p, _, moves := after(t, "", "f3 e5 g4 Qh4")
	for from, want := range []string{"1. f3 e5 2. g4 Qh4#", "1... e5 2. g4 Qh4#", "2. g4 Qh4#"} {
		if got := string(p.AppendLine(nil, moves[from:])); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		p.Play(moves[from])
	}
}
