package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// With a FEN for each move this game has some megabytes, so it is written in pieces.
var shuffle = strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 10000) + "*\n\n"

func TestAGameThatIsWrittenInPiecesIsWrappedAsAWholeOne(t *testing.T) {
	for _, width := range []string{"0", "79"} {
		pieces := must(t, shuffle, "clean", "--add", "fen", "--width", width)
		if got := strings.Count(pieces, "KQkq"); got != 40000 {
			t.Errorf("width %s: %d positions", width, got)
		}
		if must(t, pieces, "clean", "--width", width) != pieces {
			t.Errorf("width %s: the pieces are wrapped otherwise than the whole", width)
		}
	}
}

func TestSplitKeepsThePiecesOfAGameTogether(t *testing.T) {
	games := []string{"1. e4 *\n\n", shuffle, "1. d4 *\n\n"}
	for _, rule := range []string{"--games=1", "--bytes=2M"} {
		folder := filepath.Join(t.TempDir(), "parts")
		must(t, strings.Join(games, ""), "split", rule, "--add", "fen", "-o", folder)
		files, err := os.ReadDir(folder)
		if err != nil || len(files) != len(games) {
			t.Fatalf("%s: %d files, %v", rule, len(files), err)
		}
		for i, file := range files {
			if read(t, folder, file.Name()) != must(t, games[i], "clean", "--add", "fen") {
				t.Errorf("%s: %s is not game %d", rule, file.Name(), i+1)
			}
		}
	}
}
