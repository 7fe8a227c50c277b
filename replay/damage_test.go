package replay

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

const (
	repaired  = " en !repaired-structure"
	lostBrace = "syntax: this comment seems to have lost its }, and no single place for it makes the game legal"
)

func TestALostBraceIsPutBackOrRejectsTheGame(t *testing.T) {
	checkOutcomes(t, Options{}, [][2]string{
		{"1. e4 e5 {solid 2. Nf3 Nc6 3. Bb5 {Spanish} 1-0", "e4 e5 {solid} Nf3 Nc6 Bb5 {Spanish} 1-0" + repaired},
		{"1. d4 Nf6 {flexible) 2. c4 e6 {a pin} 3. Nc3 d5 *", "d4 Nf6 {flexible} c4 e6 {a pin} Nc3 d5 *" + repaired},
		{"1. e4 {or 1. d4 d5 2. c4 e5 2. Nf3 {b} Nc6 *", "e4 {or 1. d4 d5 2. c4} e5 Nf3 {b} Nc6 *" + repaired},
		{"1. e4 (1. d4 {slow) e5 {b} 2. Nf3 *", "e4 (d4 {slow}) e5 {b} Nf3 *" + repaired},
		{"1. e4 {a 1... e5 {b} 1 *", "e4 {a} e5 {b} *" + repaired},
		{"1. e4 {a (1. d4 {b}) e5 *", "e4 {a} (d4 {b}) e5 *" + repaired},
		{"1.e4{good1...e5 2.Nf3{b}*", "e4 {good} e5 Nf3 {b} *" + repaired},
		{"1. e4 {a 1... e5 {b} 2. Nf3 {c 2... Nc6 {d} *", "e4 {a} e5 {b} Nf3 {c} Nc6 {d} *" + repaired},
		{"1. e4 {caf\xE9 1... e5 2. Cf3 {b} *", "e4 {café} e5 Nf3 {b} * fr !repaired-structure !encoding"},
		{"1. e4 e5 {a 2. Nf3 Nc6 3. Bb6 {b} 1-0", lostBrace},
		{"1. e4 e5 {a 2. Nf3 Nc9 {b} 3. d4 *", lostBrace},
		{"1. e4 {I like e5 {sic} *", lostBrace},
		{"1. e4 {a e5 2. Nf3 *", "syntax: this comment is never closed"},
		{"1. e4 {a { b} e5 *", "e4 {a { b} e5 * en"},
		{"1. e4 {not 1... c5 {x} 1... e5 2. Nf3 *", "e4 {not 1... c5 (x} e5 Nf3 * en"},
		{"1. e4 {then Nf3 {x} *", "e4 {then Nf3 (x} * en"},
	})
	checkOutcomes(t, Options{SkipVariations: true}, [][2]string{
		{"1. e4 (1. d5) {a 1... e5 {b} *", "e4 {a} e5 {b} *" + repaired},
	})
}

func TestALargeGameIsJudgedLikeASmallOne(t *testing.T) {
	const (
		sound = "(1... c5 {not 2. Nf3 d6 3. d4 {x} 2. c3 d5 (2... Nf6 {then Bb5 Bg7 {y})) "
		kept  = "(c5 {not 2. Nf3 d6 3. d4 (x} c3 d5 (Nf6 {then Bb5 Bg7 (y})) "
	)
	long := " {" + strings.Repeat("x", 1<<20) + "} "
	for middle, want := range map[string]string{
		"(1... e6 {a} 2. d4 {b})":    "(e6 {a} d4 {b})",
		"(1... e6 {a 2. d4 {b})":     "(e6 {a} d4 {b})",
		"(1... e6 {a) (1... c6 {b})": "(e6 {a}) (c6 {b})",
		"({a 1... e6 {b})":           "({a} e6 {b})",
		"(1... e6 {a 2. d5 {b})":     "",
	} {
		const copies = 200
		got := outcome("1. e4"+long+"e5 "+strings.Repeat(sound, copies)+middle+" 2. Nf3 *", Options{})
		switch whole := "e4" + long + "e5 " + strings.Repeat(kept, copies) + want + " Nf3 *"; {
		case want == "":
			want = lostBrace
		case strings.Count(middle, "}") == 1:
			want = whole + repaired
		default:
			want = whole + " en"
		}
		if got != want {
			t.Errorf("with %s: got …%s", middle, got[max(len(got)-120, 0):])
		}
	}
}

func TestNoLostBraceChangesTheMovesOfTheSample(t *testing.T) {
	sample, err := os.ReadFile("../testdata/random.pgn")
	if err != nil {
		t.Fatal(err)
	}
	comments, restored := regexp.MustCompile(`\{[^}]*\} ?`), 0
	for _, game := range strings.SplitAfter(string(sample), "\n\n[Event") {
		_, moves, _ := strings.Cut(strings.TrimSuffix(game, "[Event"), "\n\n")
		if strings.Contains(game, "[FEN") {
			continue
		}
		want := comments.ReplaceAllString(strings.TrimSuffix(outcome(moves, Options{}), " en"), "")
		braces := regexp.MustCompile(`\}`).FindAllStringIndex(moves, 12)
		for _, brace := range braces[:max(len(braces)-1, 0)] {
			got := comments.ReplaceAllString(outcome(moves[:brace[0]]+moves[brace[1]:], Options{}), "")
			if got == want+repaired {
				restored++
			} else if got != want+" en" && got != lostBrace {
				t.Fatalf("without the brace at %d of\n%s\ngot %s", brace[0], moves, got)
			}
		}
	}
	if restored < 50 {
		t.Errorf("only %d braces were put back", restored)
	}
}

func TestALastGameIsWholeWhereMateOrPlyCountProvesIt(t *testing.T) {
	const (
		cut      = "syntax: the input stops in the middle of this game"
		castling = `[FEN "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"] [PlyCount "1"] `
	)
	checkOutcomes(t, Options{}, [][2]string{
		{`[Result "0-1"] 1. g4 e5 2. f3 Qh4#`, "g4 e5 f3 Qh4# 0-1" + repaired},
		{`[Result "0-1"] 1. g4 e5 2. f3 Qh4`, "g4 e5 f3 Qh4# 0-1" + repaired + " !repaired-move"},
		{`[PlyCount "2"] 1. e4 (1. d4) e5`, "e4 (d4) e5 *" + repaired},
		{`[PlyCount "3"] 1. e4 e5`, cut},
		{`[PlyCount "2"] 1. e4 e`, cut},
		{`[Result "0-1"] 1. g4 e5 2. f3 Qh4# {cut`, "syntax: this comment is never closed"},
		{castling + "1. O-O", cut},
		{castling + "1. O-O-O", "O-O-O *" + repaired},
	})
}

func TestPositionsAndVariantsAsPeopleWriteThem(t *testing.T) {
	const (
		fromPosition = `[Variant "From Position"] `
		kingOnB1     = `[FEN "4k3/8/8/8/8/8/8/RK6 w Q - 0 1"] `
	)
	checkOutcomes(t, Options{}, [][2]string{
		{`[FEN "6k1\5ppp\8\8\8\8\8\3R2K1 w - - 0 1"] 1. Rd8# 1-0`, "Rd8# 1-0 en !repaired-tag"},
		{`[FEN "6k1\/5ppp\/8\/8\/8\/8\/8\/3R2K1 w - - 0 1"] 1. Rd8# 1-0`, "Rd8# 1-0 en !repaired-tag"},
		{fromPosition + kingOnB1 + "1. O-O-O *", "O-O-O * en"},
		{fromPosition + kingOnB1 + "1. Kb2 *", "Kb2 * en !repaired-tag"},
		{`[Variant "Odds Chess"] 1. e4 * [Variant "Classical"] 1. d4 * [Variant "regular"] 1. c4 *`, "e4 * en\nd4 * en\nc4 * en"},
		{`[Variant "Suicide"] 1. e4 *`, `unsupported-variant: the variant "Suicide" is not supported`},
		{`[Result "+:-"] +:-`, "1-0 en !repaired-tag !repaired-structure"},
		{`[Result "-/+"] 1. e4 *`, "e4 0-1 en !repaired-tag !result-conflict"},
		{`[Result "1-0"] 1. e4 -/+ 1-0`, "e4 $17 1-0 en !repaired-move"},
	})
}

func TestNIsABishopInARomanianFile(t *testing.T) {
	const (
		romanian = "1. e4 e5 2. Cf3 Cc6 3. Nb5 *\n"
		either   = "1. e4 e5 2. Ne2 *\n"
	)
	checkOutcomes(t, Options{}, [][2]string{
		{either + romanian, "e4 e5 Be2 * ro !ambiguous-language\ne4 e5 Nf3 Nc6 Bb5 * ro"},
		{romanian + "1. e4 e5 2. Nc4 *", "e4 e5 Nf3 Nc6 Bb5 * ro\ne4 e5 Bc4 * ro"},
		{either, "e4 e5 Ne2 * en"},
		{either + "1. Nf3 *", "e4 e5 Ne2 * en\nNf3 * en"},
	})
}
