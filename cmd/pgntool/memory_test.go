//go:build linux && !race

package main

import (
	"os"
	"strings"
	"testing"
)

// Each of these games has a few hundred kilobytes, and makes more output than the process may have memory.
func TestOutputFarLargerThanItsGameIsNotHeld(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes gigabytes")
	}
	long := strings.Repeat("x", 300_000)
	longTag := `[Event "` + long + `"] ` + strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", 1000) + "*"
	manyLines := `[Event "` + long + `"] 1. e4 ` + strings.Repeat("(1. d4) ", 4000) + "*"
	for command, game := range map[string]string{
		"export --per move --columns event,ply --format csv":     longTag,
		"export --per move --columns event,ply --format parquet": longTag,
		"clean --lines":              manyLines,
		"clean --lines --limit 5000": manyLines,
	} {
		if got := capped(strings.NewReader(game), append(strings.Fields(command), "-j", "2", "-o", os.DevNull)...); got.code != 0 {
			t.Errorf("%s: exit %d: %.300s", command, got.code, got.stderr)
		}
	}
}

func TestASmallJobRunsUnderASmallLimit(t *testing.T) {
	got := shell(t.TempDir(), "ulimit -d 190000; echo '1. e4 *' | GOMAXPROCS=2 pgntool export -q --format csv --columns san")
	if got.code != 0 || got.stdout != "san\ne4\n" {
		t.Errorf("exit %d: %q: %.300s", got.code, got.stdout, got.stderr)
	}
}
