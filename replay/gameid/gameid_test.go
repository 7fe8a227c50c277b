package gameid

import (
	"os"
	"testing"

	"github.com/pgntool/pgntool/replay"
)

// Each game's ID tag holds what the first release that read it gave it. Never record these again.
func TestIDsNeverChange(t *testing.T) {
	file, err := os.Open("testdata/golden.pgn")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	games := 0
	for r := replay.NewReader(file, replay.Options{}); r.Next(); games++ {
		g := r.Game()
		if got := Of(g).String(); got != string(g.Tag("ID")) {
			t.Errorf("the ID is %s in\n%s", got, g.Text())
		}
		if n := testing.AllocsPerRun(1, func() { Of(g) }); n > 0 {
			t.Errorf("%v allocations for %s", n, g.Tag("ID"))
		}
	}
	if games != 71 {
		t.Errorf("%d games were read", games)
	}
}
