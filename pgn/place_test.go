package pgn

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestEachKindOfLineEndCountsOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	for range 2000 {
		var b strings.Builder
		for range random.IntN(12) {
			b.WriteString(strings.Repeat("x", random.IntN(40)))
			b.WriteString([]string{"\r\n", "\r\n", "\r\n", "\n", "\r"}[random.IntN(5)])
		}
		text := b.String()
		want := strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
		if got := countLines([]byte(text)); got != want {
			t.Fatalf("%q has %d lines, not %d", text, want, got)
		}
	}
}
