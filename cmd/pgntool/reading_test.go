package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// reading is the kept games without their tags, and then the kinds of all errors and warnings.
func reading(t *testing.T, text string, flags ...string) string {
	t.Helper()
	report := filepath.Join(t.TempDir(), "report.jsonl")
	games := must(t, text, append([]string{"clean", "-q", "--strip", "header,numbers", "--width", "0", "--report", report}, flags...)...)
	got := strings.ReplaceAll(strings.TrimSpace(games), "\n\n", " | ")
	for _, note := range notesIn(t, read(t, report)) {
		if note.Message != "no result follows the moves" {
			got += fmt.Sprintf(" !%s@%d", note.Kind, note.Game)
		}
	}
	return strings.TrimSpace(got)
}

func checkReadings(t *testing.T, rows [][2]string, flags ...string) {
	t.Helper()
	for _, row := range rows {
		// The blank lines give the fast paths room.
		for _, text := range []string{row[0], strings.ReplaceAll(row[0], "\n", "\r\n") + strings.Repeat("\r\n", 100)} {
			if got := reading(t, text, flags...); got != row[1] {
				t.Errorf("%q:\n got %s\nwant %s", text, got, row[1])
			}
		}
	}
}

func TestGamesWithoutTagsStayApart(t *testing.T) {
	checkReadings(t, [][2]string{
		{"1. e4 e5\n1. d4 d5\n  1. c4\n{a} 1. Nf3\n{b}\n1. g3", "e4 e5 * | d4 d5 * | c4 * | {a} Nf3 {b} * | g3 *"},
		{"1. e4\n1... e5\n\n2. Nf3 *", "e4 e5 Nf3 *"},
		{"1. e4 {or\n1. d4} (\n1. c4 {a}\n1... e5) e5 *", "e4 {or 1. d4} (c4 {a} e5) e5 *"},
		{"1. e4 {a {b} or\n1. d4 too} e5 *", "e4 {a (b) or 1. d4 too} e5 * !repaired-structure@1"},
		{"1. e4 e5 {cut\n\n1. d4 d5 0-1\n\n1. c4 {a} c5 1-0\n", "d4 d5 0-1 | c4 {a} c5 1-0 !syntax@1"},
		{"1. e4 {cut\n1. d4 {cut\n1. c4 {a} c5\n", "c4 {a} c5 * !syntax@1 !syntax@2"},
		{"1. e4 (1. d4\n1. c4 (1. Nf3) c5\n1. g3 (\n1. b3 *", "c4 (Nf3) c5 * | b3 * !syntax@1 !syntax@3"},
		{"[Event \"a\"]\n\n1. e4 e5\n\n1. d4 d5 *", "e4 e5 * | d4 d5 *"},
		{"[Event \"a\"]\n\n1. e4 e5\n1. Nf3 Nc6 *", "e4 e5 Nf3 Nc6 *"},
		{"[Event \"a\"]\n\n1. e4 {cut\n\n1. d4 {a} d5 *", "d4 {a} d5 * !syntax@1"},
		{"e4 e5\n\nd4 (c4) d5\n\n{a} c4\n\n1-0", "e4 e5 * | d4 (c4) d5 * | {a} c4 1-0"},
		{"e4 {cut\n\nd4 {a} d5\n", "d4 {a} d5 * !syntax@1"},
		{"e4 e5 Nf3 Nc6\nBb5 a6\n", "e4 e5 Nf3 Nc6 Bb5 a6 *"},
		{"e4 e5\nd4 d5\n", "e4 e5 d4 d5 *"},
		{"1. e4 e5\n\n{cut\n\n1. d4 d5\n", "e4 e5 * | d4 d5 * !repaired-structure@1"},
		{"$1 1. e4 e5\n\n{a} {b} {c} {d} $2 {e} 1. d4\n", "$1 e4 e5 * | {a} {b} {c} {d} $2 {e} d4 *"},
		{"$1 e4 e5\n\n$2 d4\n\n-- {a} e5\n", "$1 e4 e5 * | $2 d4 * | -- {a} e5 *"},
		{"e4 e5 Nf3 1-0\ne4 c5\nd4 d5 c4 0-1\n", "e4 e5 Nf3 1-0 | e4 c5 * | d4 d5 c4 0-1"},
		{strings.Repeat("e4 1-0\n", 100) + "d4 {cut\nc4 0-1\n", strings.Repeat("e4 1-0 | ", 100) + "c4 0-1 !syntax@101"},
		{"1. e4 e5\ne4 c5\n1 e4 e6\n", "e4 e5 * | e4 c5 * | e4 e6 *"},
		{"[data set]\n" + strings.Repeat("e4\n", 9), strings.Repeat("e4 * | ", 8) + "e4 * !repaired-structure@1"},
		{"1. e4 e5\n2. e4 c5\n", "!illegal-move@1"},
		{"e4 e5\ne4 c5", "e4 e5 * | e4 c5 *"},
		{"moves\n" + strings.Repeat("e4 e5\n", 100) + "e4 {cut\nd4 d9\nd4 a}\n[Event \"a\"]\n\n1. c4\nc5 *",
			strings.Repeat("e4 e5 * | ", 100) + "c4 c5 * !repaired-structure@1 !syntax@101 !syntax@102 !syntax@103"},
	})
}

func TestAResultBeforeEachLineInventsNoGames(t *testing.T) {
	if got := pgntool(strings.Repeat("1-0 e4 e5\n", 20), "validate"); got.code != 3 {
		t.Errorf("got %+v", got)
	}
}

func TestAStrayTagStaysInItsGame(t *testing.T) {
	for _, stray := range []string{" [FEN \" e5 1-0\n\n", " [FEN \" e5\n"} {
		checkReadings(t, [][2]string{{"[White \"a\"]\n\n1. e4" + stray + "[White \"c\"]\n\n1. d4 d5 0-1\n", "d4 d5 0-1 !syntax@1"}})
	}
	checkReadings(t, [][2]string{{"[White \"a\"]\n\n1. e4 1-0 [FEN \"x\"]\n\n[White \"c\"]\n\n1. d4 d5 0-1\n", "e4 1-0 | d4 d5 0-1 !bad-fen@2"}})
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	games := must(t, "", "clean", "-q", "--min-plies", "10", "--where", "tag.FEN is null", filepath.Join(root, "testdata/random.pgn"))
	games = strings.Repeat(games, 1+600_000/len(must(t, games, "export", "-q", "--format", "san"))) // several blocks
	want := must(t, games, "export", "-q", "--format", "san")
	for _, writer := range []string{
		"export --format san", "export --format uci", "clean --strip header,result --width 0",
		"clean --strip header,numbers,result", "clean --strip header,numbers,result --to de --width 20",
	} {
		file := write(t, filepath.Join(t.TempDir(), "games.txt"), must(t, games, strings.Fields(writer+" -q")...))
		readBack := func(flags ...string) string {
			return must(t, "", append([]string{"export", "-q", "--format", "san", file}, flags...)...)
		}
		if readBack("-j", "1") != want || readBack("-j", "5") != want || readBack("--shard", "1/2")+readBack("--shard", "2/2") != want {
			t.Errorf("%s does not read back", writer)
		}
	}
}

func TestABraceInACommentReadsBackWithoutNumbers(t *testing.T) {
	written := must(t, "1. e4 {not 1... c5 {x} 1... e5 *", "clean", "--strip", "numbers")
	checkReadings(t, [][2]string{{written, "e4 {not 1... c5 (x} e5 *"}})
}

func TestMoveNumbersShowMissingMoves(t *testing.T) {
	const opening = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 *"
	checkReadings(t, [][2]string{
		{"1. e4 e5 2. Nf3 Nc6 4. Bc4 Bc5 5. c3 Nf6 *", opening + " !missing-moves@1"},
		{"[Event \"a\"] 2 e4 e5 3 Nf3 Nc6 4 Bc4 Bc5 5 c3 Nf6 *", opening + " !missing-moves@1"},
		{"1. e4 e5 2. Nf3 Nc6 8. Bc4 Bc5 4. c3 Nf6 *", opening},
		{"1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 5. c3 Nf6 *", opening},
		{"1. e4 e5 5. Nf3 Nc6 6. Bc4 Bc5 4. c3 Nf6 *", opening},
		{"1. e4 2. e5 3. Nf3 4. Nc6 5. Bc4 6. Bc5 7. c3 8. Nf6 *", opening},
		{"1. e4 1. e5 2. Nf3 2. Nc6 3. Bc4 3. Bc5 4. c3 4. Nf6 *", opening},
		{"[FEN \"k7/8/8/8/8/8/8/K6R w - - 0 1\"] 30. Kb1 Kb8 31. Kc1 *", "[SetUp \"1\"]\n[FEN \"k7/8/8/8/8/8/8/K6R w - - 0 1\"] | Kb1 Kb8 Kc1 *"},
		{"1. e4 e5 {solid{ 2. Nf3 Nc6 {usual} 3. Bc4 Bc5 1-0", "e4 e5 {solid} Nf3 Nc6 {usual} Bc4 Bc5 1-0 !repaired-structure@1"},
		{"1. e4 e5 {solid 2. Nf3 Nc6} 3. Bc4 Bc5 4. c3 1-0", "e4 e5 {solid} Nf3 Nc6 Bc4 Bc5 c3 1-0 !repaired-structure@1"},
		{"1. e4 e5 {solid 2. Nf3 Nc6 usual} 3. Bc4 Bc5 4. c3 1-0", "e4 e5 {solid 2. Nf3 Nc6 usual} Bc4 Bc5 c3 1-0 !missing-moves@1"},
	})
}

func TestAGameThatLacksMovesIsNeverMended(t *testing.T) {
	const game = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 b6 %d. Bb3 d6 %d. a4 bxa4 *"
	checkReadings(t, [][2]string{
		{fmt.Sprintf(game, 5, 6), "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 {pgntool: written as b6} Bb3 d6 a4 bxa4 * !mended@1"},
		{fmt.Sprintf(game, 6, 7), "!illegal-move@1"},
	}, "--mend")
	got := pgntool(fmt.Sprintf(game, 6, 7), "validate").stdout
	if !regexp.MustCompile(`can reach a4; the move numbers jump to 6, so moves seem to be missing before it\n`).MatchString(got) {
		t.Errorf("the error is %q", got)
	}
}

func TestMarkupAndPunctuationHideNoMoves(t *testing.T) {
	const repaired = " !repaired-structure@1"
	checkReadings(t, [][2]string{
		{"1. e4 c5 **2. Nf3 d6** 3. `d4` ***cxd4*** 1-0", "e4 c5 Nf3 d6 d4 cxd4 1-0" + repaired},
		{"**1. e4 c5 1-0**\n`1. d4 *`", "e4 c5 1-0 | d4 *"},
		{"1. e4 e6; 2. d4 d5;", "e4 e6 d4 d5 *" + repaired},
		{"[Event \"a\"]\n\n1. e4 e6 ; 2. d4 d5; 3. Nc3 1-0", "e4 e6 d4 d5 Nc3 1-0" + repaired},
		{"1. e4 e6; 2. d4\nd5; 3. Nc3 Bb4 ; a pin\n4. e5 1-0", "e4 e6 d4 d5 Nc3 Bb4 {a pin} e5 1-0" + repaired},
		{"1. e4 e6; 2. d4 d5; 3. Nc3;\n1-0", "e4 e6 d4 d5 Nc3 1-0" + repaired},
		{"1. e4 e6; 2. d4 d9; 3. Nc3 1-0", "!syntax@1"},
		{"1. e4 e6 ; 2. d4 d5\n2. d3 1-0", "e4 e6 {2. d4 d5} d3 1-0"},
		{"1. e4 e6 ; 2. d4 d5; or 2. d3\n1-0", "e4 e6 {2. d4 d5; or 2. d3} 1-0"},
		{"1. e4 e6; 2. d4 d5; 1-0.", "e4 e6 d4 d5 1-0" + repaired},
		{"1. e4 e6; 2. d4 d5; 1-0 White won", "e4 e6 d4 d5 {White won} 1-0" + repaired},
		{"1. e4 ; a { b\n*", "e4 {a { b} *"},
		{"1. e4 ; or 1... e5 { b\n*", "e4 {or 1... e5 ( b} *" + repaired},
		{"1. e4 ; 1. d4\n1... e6 1-0", "e4 {1. d4} e6 1-0"},
		{"1. e4 e6 ; 2. d4 d5\n*", "e4 e6 {2. d4 d5} *"},
		{"1. e4 e5 2. Qh5 Qf61-0 1. e40-1 1. d41/2-1/2", "e4 e5 Qh5 Qf6 1-0 | e4 0-1 | d4 1/2-1/2"},
		{"1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 4. O-OO-O1-0", "Nf3 Nf6 g3 g6 Bg2 Bg7 O-O O-O 1-0"},
		{"1. e4 e5 2. Ba6 --+ Nxa6 --+ 0-1", "e4 e5 Ba6 $21 Nxa6 $21 0-1 !repaired-move@1"},
	})
}
