package replay

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/pgn"
)

// outcome is each game's movetext, language and warnings, or its fault.
func outcome(text string, options Options) string {
	var lines []string
	for r := NewReader(strings.NewReader(text), options); r.Next(); {
		g := r.Game()
		if fault := g.Fault(); fault != nil {
			lines = append(lines, fmt.Sprintf("%v: %v", fault.Kind, fault))
			continue
		}
		_, line, _ := strings.Cut(strings.TrimSpace(string(pgn.Format{Width: -1, NoNumbers: true}.Append(nil, &g.Game))), "\n\n")
		line += " " + g.Language.String()
		for _, d := range g.Diagnostics {
			line += " !" + d.Kind.String()
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func language(t testing.TB, code string) *pgn.Language {
	l, err := pgn.ParseLanguage(code)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func checkOutcomes(t *testing.T, options Options, rows [][2]string) {
	t.Helper()
	for _, row := range rows {
		if got := outcome(row[0], options); got != row[1] {
			t.Errorf("%q:\n got %s\nwant %s", row[0], got, row[1])
		}
	}
}

const (
	promoting = "[FEN \"3r3k/4P3/8/8/8/8/8/K7 w - - 0 1\"] "
	study     = "[FEN \"4k3/8/8/8/8/8/4P3/R3K3 w - - 0 1\"] 1. Rd1 *\n"
	french    = "1. e4 e5 2. Cf3 Cc6 3. Fb5 *\n"
)

func TestSpellings(t *testing.T) {
	for _, text := range []string{"exd8Q", "exd8(Q)", "exd8+=Q", "exd8=q", "ed8/Q+", "e7d8q", "e7xd8=Q++", "e:d8=Q", "ed=Q", "xd8=Q", "EXD8=Q", "Pexd8=Q", "♙exd8=♛"} {
		if got := outcome(promoting+text+" *", Options{Language: language(t, "en")}); got != "exd8=Q+ * en !repaired-move" {
			t.Errorf("%s: %s", text, got)
		}
	}
	checkOutcomes(t, Options{}, [][2]string{
		{"1. e4 d5 2. ed Qd5: 3. Nb1–c3 Z0 *", "e4 d5 exd5 Qxd5 Nc3 -- * en !repaired-move"},
		{"1. f3 e5 2. g4 Qh4+ (2... Qh4+) 0-1", "f3 e5 g4 Qh4# (Qh4#) 0-1 en !repaired-move"},
		{"1. d4 e6 2. Nc3 Bb4 3. bd2 bxc3 4. bxc3 *", "d4 e6 Nc3 Bb4 Bd2 Bxc3 bxc3 * en !repaired-move"},
		{"1. e4 e5 2. bc4 nf6 3. bb3 *", "e4 e5 Bc4 Nf6 Bb3 * en !repaired-move"},
		{"1. e4 e5 (2. d4) *", "illegal-move: 1... d4: no black pawn can reach d4"},
		{"1. e4 e5 (2. d5) *", "e4 e5 (d5) * en !repaired-structure"},
		{"1. e4 d5 2. Nf3 Nf9 *", "syntax: 2... Nf9: this is not a move"},
		{"1. e4 d5 2. exd5 Qxd5 3. P@e4 *", "syntax: 3. P@e4: this drops a piece, which needs the tag [Variant \"Crazyhouse\"]"},
		{"1. e4 a@bc *", "syntax: 1... a@bc: this is not a move"},
	})
}

func TestLanguageRules(t *testing.T) {
	checkOutcomes(t, Options{}, [][2]string{
		{french, "e4 e5 Nf3 Nc6 Bb5 * fr"},
		{"1. e4 e5 2. cf3 cc6 3. fb5 *", "e4 e5 Nf3 Nc6 Bb5 * fr !repaired-move"},
		{"1. Cf3 e5 2. cxe5 *", "illegal-move: 2. cxe5: no white pawn on the c-file can reach e5 (read as fr)"},
		{"1. Pf3 d5 *", "Nf3 d5 * nl"},
		{"1. Pe4 Pe5 *", "e4 e5 * en !repaired-move"},
		{"1. ♘f3 ♞c6 *", "Nf3 Nc6 * figurine"},
		{"1. e4 e5 2. Rf3 *", "illegal-move: 2. Rf3: no white rook can reach f3; the game is legal with --from fi"},
		{"1. Nf3 e5 2. Tg1 *", "syntax: 2. Tg1: no piece has this letter (read as en)"},
		{promoting + "exd8=Q+ Rg7 Dd1 *", "exd8=Q+ Kg7 Qd1 * fr"},
		{promoting + "exd8=T+ *", "exd8=R+ * fr"},
		{study, "Rd1 * en !ambiguous-language"},
		{study + french, "Kd1 * fr !ambiguous-language\ne4 e5 Nf3 Nc6 Bb5 * fr"},
		{study + "1. Nf3 *", "Rd1 * en\nNf3 * en"},
		{"1. Nf3 *\n" + french + study, "Nf3 * en\ne4 e5 Nf3 Nc6 Bb5 * fr\nRd1 * en !ambiguous-language"},
	})
	if got := outcome(study+strings.Repeat("1. e4 *\n", 99)+french, Options{}); !strings.HasPrefix(got, "Rd1 * en") {
		t.Errorf("game 101 decided the file's language: %.40s", got)
	}
	checkOutcomes(t, Options{Language: language(t, "de")}, [][2]string{
		{french, "syntax: 2. Cf3: no piece has this letter (read as de); the game is legal with --from fr"},
	})
	checkOutcomes(t, Options{Language: language(t, "At,F,K,V,Ş")}, [][2]string{
		{"1. Atf3 e5 2. Kg1 Şe7 *", "Nf3 e5 Rg1 Ke7 * At,F,K,V,Ş"},
	})
}

func TestResults(t *testing.T) {
	const flagged = "[FEN \"k7/q7/8/8/8/8/8/7K b - - 0 1\"] [Termination \"Time forfeit\"] 1-0"
	const stalemate = "[FEN \"7k/8/5KQ1/8/8/8/8/8 b - - 0 1\"] 1-0"
	checkOutcomes(t, Options{}, [][2]string{
		{"1. f3 e5 2. g4 Qh4# 1-0", "f3 e5 g4 Qh4# 1-0 en !result-conflict"},
		{"[Result \"2-0\"] 1. e4 0-1", "e4 0-1 en !repaired-tag"},
		{flagged, "1-0 en !result-conflict"},
	})
	checkOutcomes(t, Options{FixResults: true}, [][2]string{
		{"1. f3 e5 2. g4 Qh4# 1-0", "f3 e5 g4 Qh4# 0-1 en !result-conflict"},
		{flagged, "1/2-1/2 en !result-conflict"},
		{stalemate, "1/2-1/2 en !result-conflict"},
	})
}

func TestOptions(t *testing.T) {
	checkOutcomes(t, Options{Strict: true}, [][2]string{{"1. e2e4 *", "repaired-move: 1. e2e4: read as e4"}, {french, "e4 e5 Nf3 Nc6 Bb5 * fr"}})
	checkOutcomes(t, Options{SkipVariations: true}, [][2]string{{"1. e4 (1. e5 (x)) {a} e5 *", "e4 {a} e5 * en"}})
	checkOutcomes(t, Options{Salvage: true}, [][2]string{
		{"1. Cf3 (1. d4 (1. d5) d5) e5 Fb5 a6 1-0", "Nf3 (d4 {pgntool: a variation is dropped: 1. d5: no white pawn can reach d5 (read as fr)} d5) e5 " +
			"{pgntool: the game is cut here: 2. Fb5: the bishop on f1 cannot reach b5: the pawn on e2 is in the way (read as fr)} 1-0 fr !salvaged"},
		{"1. e4 e5 (1... c5 2. Nf3 *", "e4 e5 {pgntool: the game is cut here: this variation is never closed} * en !salvaged"},
		{"1. e4 (1. d4 {open *", "e4 {pgntool: the game is cut here: this comment is never closed} * en !salvaged !repaired-structure"},
		{"1. e5 *", "illegal-move: 1. e5: no white pawn can reach e5"},
	})
}

func TestTranslate(t *testing.T) {
	for _, row := range []struct{ to, text, want string }{
		{"nl", "1.Pe4  e5\r\n2.Nf3!? Nc6 (2...nf6) *", "1.e4  e5\r\n2.Pf3!? Pc6 (2...Pf6) *"},
		{"fr", "1. Pe4 e5 2. BC4 *", "1. Pe4 e5 2. Fc4 *"},
		{"ru", promoting + "exd8(Q)+ Kg7 *", promoting + "exd8(Ф)+ Крg7 *"},
		{"de", promoting + "e7d8n *", promoting + "e7d8n *"},
		{"en", "1. Cf3 {Dans ce cas Fc4 est bon: 2.Cxe5+, Cg1-f3, e8=D, [%cal Re2e4] De la Ra, Te44} *",
			"1. Nf3 {Dans ce cas Bc4 est bon: 2.Nxe5+, Ng1-f3, e8=Q, [%cal Re2e4] De la Ra, Te44} *"},
	} {
		r := NewReader(strings.NewReader(row.text), Options{})
		if !r.Next() || r.Game().Fault() != nil {
			t.Fatalf("%q: %v", row.text, r.Game().Fault())
		}
		if got := string(NewTranslator(language(t, row.to), true).Append(nil, r.Game())); got != row.want {
			t.Errorf("%q:\n got %q\nwant %q", row.text, got, row.want)
		}
	}
}
