package wildcard

import (
	"errors"
	"os"
	"path/filepath"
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

func TestWildcardsIgnoreCase(t *testing.T) {
	t.Chdir(t.TempDir())
	want := []string{filepath.Join("Week1", "PARTIE-É.PGN"), filepath.Join("Week1", "partie-é2.pgn")}
	for _, name := range append(want, filepath.Join("Week1", "partie-e.pgn")) {
		if err := errors.Join(os.MkdirAll("Week1", 0o777), os.WriteFile(name, nil, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	for _, pattern := range []string{"Week1/Partie-é*.pgn", "wEEK?/*É*.Pgn"} {
		if got := glob([]string{pattern}); !slices.Equal(got, want) {
			t.Errorf("%s gives %v, want %v", pattern, got, want)
		}
	}
}
