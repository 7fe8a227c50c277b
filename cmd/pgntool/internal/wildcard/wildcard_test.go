package wildcard

import (
	"os"
	"slices"
	"testing"
)

func TestWildcardsExpandAsOnWindows(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.pgn", "b.pgn", "[c].pgn", "d.txt"} {
		if err := os.WriteFile(name, nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got := glob([]string{"?.pgn", "[c]*", "[c].pgn", "none*.pgn", "-"})
	if want := []string{"a.pgn", "b.pgn", "[c].pgn", "[c].pgn", "none*.pgn", "-"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
