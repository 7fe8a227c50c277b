package output

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

func TestTwoRunsWithOneProcessIDShareAFolder(t *testing.T) {
	path := t.TempDir()
	sets := map[string]*Set{"a.pgn": {}, "b.pgn": {}}
	for name, set := range sets {
		folder, err := set.CreateFolder(path)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(folder.Add(name), folder.Append(name, []byte("1. e4 *"))); err != nil {
			t.Fatal(err)
		}
	}
	for _, set := range sets {
		if err := set.Commit(); err != nil {
			t.Fatal(err)
		}
	}
	if entries, _ := os.ReadDir(path); len(entries) != len(sets) {
		t.Errorf("the folder has %v", entries)
	}
}

func TestLargestGameIsTheScannersLimit(t *testing.T) {
	for size, isTooLarge := range map[int]bool{LargestGame - 100: false, LargestGame + 100: true} {
		r := replay.NewReader(strings.NewReader("1. e4 {"+strings.Repeat("a", size)+"} *"), replay.Options{})
		if !r.Next() {
			t.Fatal(r.Err())
		}
		fault := r.Game().Fault()
		if (fault != nil && fault.Kind == pgn.Limit) != isTooLarge {
			t.Errorf("%d bytes give %v", size, fault)
		}
	}
}
