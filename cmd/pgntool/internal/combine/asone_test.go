package combine

import (
	"regexp"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
)

// checkAsOne joins games that have the same tags, and are given as their movetexts on one line.
func checkAsOne(t *testing.T, input, want string) {
	t.Helper()
	var out strings.Builder
	options := &clean.Options{}
	options.Format.Width = -1
	games := regexp.MustCompile(`(\*|1-0|0-1) `).ReplaceAllString(input, "$1\n\n[Event \"A\"]\n\n")
	if _, err := AsOne(t.Context(), jobOf(t, []byte("[Event \"A\"]\n\n"+games)), options, &out); err != nil {
		t.Fatal(err)
	}
	if _, got, _ := strings.Cut(out.String(), "\n\n"); got != want+"\n\n" {
		t.Errorf("%s: got %s, want %s", input, got, want)
	}
}

func TestAsOne(t *testing.T) {
	for input, want := range map[string]string{
		"1. e4 $1 {a} c5 1-0 1. e4 $1 {b} e5 0-1 1. d4 *":           "1. e4 $1 {a} {b} (1. d4) 1... c5 (1... e5) 1-0",
		"1. e4 1-0 1. e4 e5 0-1 1. e4 e5 2. f4 *":                   "1. e4 (1. e4 e5 2. f4) 1-0",
		"{Empty} * 1. e4 e5 (1... c5) * 1. e4 c6 (1... c5 2. c3) *": "{Empty} 1. e4 e5 (1... c5 2. c3) (1... c6) *",
		"{King} 1. e4 1-0 {Queen} 1. d4 0-1 {King} 1. c4 0-1":       "{King} 1. e4 ({Queen} 1. d4) (1. c4) 1-0",
		"1. e4 e5 1-0 1. e4 c5 (1... e6) {Sharp} 2. c3 0-1":         "1. e4 e5 (1... c5 {Sharp} 2. c3) (1... e6) 1-0",
	} {
		checkAsOne(t, input, want)
	}
}

func TestAsOneTellsLinesFromOtherGames(t *testing.T) {
	for input, want := range map[string]string{
		"1. e4 e5 * 1. e4 {Or} c5 2. c3 * 1. e4 {Or} c5 2. d4 *": "1. e4 e5 ({Or} 1... c5 2. c3 (2. d4)) *",
		"1. e4 {a} e5 * 1. e4 {a} {a} c5 *":                      "1. e4 {a} 1... e5 ({a} 1... c5) *",
		"1. e4 {a} e5 * 1. e4 {b} c5 *":                          "1. e4 {a} {b} 1... e5 (1... c5) *",
		"1. e4 e5 * 1. e4 $1 {b} c5 *":                           "1. e4 $1 {b} 1... e5 (1... c5) *",
		"1. e4 e5 2. Nf3 * 1. e4 {a} e5 {b} 2. f4 *":             "1. e4 {a} 1... e5 {b} 2. Nf3 (2. f4) *",
		"1. e4 e5 (1... e6) * 1. e4 {b} c5 *":                    "1. e4 {b} 1... e5 (1... e6) (1... c5) *",
	} {
		checkAsOne(t, input, want)
	}
}

// linesOf is what --lines writes for a movetext, on one line.
func linesOf(t *testing.T, game string) string {
	t.Helper()
	var out strings.Builder
	plan := clean.Plan{Options: &clean.Options{}}
	plan.Format.Width = -1
	j := jobOf(t, []byte(game))
	j.Options.Lines = true
	if err := plan.Run(t.Context(), j, clean.To(&out)); err != nil {
		t.Fatal(err)
	}
	return strings.Join(regexp.MustCompile(`(?m)^[^[\n].*`).FindAllString(out.String(), -1), " ")
}

func TestAsOneUndoesLines(t *testing.T) {
	for _, game := range []string{
		"1. e4 e5 (1... c5) (1... c5 2. c3) 2. Nf3 *",
		"1. e4 e5 (1... c5 2. c3) (1... c5 $14) 2. Nf3 *",
		"1. e4 e5 (1... e5) 2. Nf3 *",
		"1. e4 e5 (1... c5 2. c3 (2. c3 d5)) 2. Nf3 *",
		"1. e4 e5 {Resigns} ({In view of} 1... e5 $1 2. f4 (2. d4)) (1... c5) *",
		"1. e4 e5 ({Also} 1... e5 2. f4) 2. Nf3 1-0",
		"1. e4 e5 $2 (1... e5 $1 {a} 2. f4 (2. d4)) 2. Nf3 1-0",
		"1. e4 e5 {a} (1... e5 2. f4) 2. Nf3 ({a} 2. d4) 1-0",
	} {
		checkAsOne(t, linesOf(t, game), game)
	}
}

func TestAsOneKeepsAllThatLinesLeaveAmbiguous(t *testing.T) {
	for game, want := range map[string]string{
		"1. e4 e5 (1... c5) {a} 2. Nf3 1-0":              "1. e4 e5 {a} (1... c5) 2. Nf3 1-0",
		"1. e4 e5 ($142 1... c5) 1-0":                    "1. e4 e5 (1... c5 $142) 1-0",
		"1. e4 e5 (1... e5 2. f4) 2. Nf3 1-0":            "1. e4 e5 2. Nf3 (2. f4) 1-0",
		"1. e4 e5 (1... c5 (1... e6)) 1-0":               "1. e4 e5 (1... c5) (1... e6) 1-0",
		"1. e4 e5 (1... e5) 1-0":                         "1. e4 e5 1-0",
		"1. e4 e5 {a} (1... e5 {b} 2. Nf3) 2. Nf3 Nc6 *": "1. e4 e5 {a} {b} 2. Nf3 (2. Nf3) 2... Nc6 *",
	} {
		checkAsOne(t, linesOf(t, game), want)
	}
}

func TestAsOneLeavesNotesInTheirPlaces(t *testing.T) {
	for _, game := range []string{
		"1. e4 e5 {a} (1... c5) {or} (1... e6) {or} (1... c6) {and now} 2. Nf3 *",
		"1. e4 e5 ({Also} 1... e5 2. f4) 2. Nf3 *",
		"1. e4 e5 (1... e5 $1 2. f4) ({a} 1... c5 2. c3) ({b} 1... c5 2. d4) 2. Nf3 *",
		"1. e4 {} 1... e5 ($142 1... c5) *",
	} {
		checkAsOne(t, game, game)
		checkAsOne(t, game+" "+game, game)
	}
}
