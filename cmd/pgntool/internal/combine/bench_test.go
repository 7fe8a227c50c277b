package combine

import (
	"fmt"
	"io"
	"runtime"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
)

// shuffles is legal moves that spell a number, and leave the board as they found it.
func shuffles(n int) (text string) {
	white := [...][2]string{{"Nf3", "Ng1"}, {"Nh3", "Ng1"}, {"Nc3", "Nb1"}, {"Na3", "Nb1"}}
	black := [...][2]string{{"Nf6", "Ng8"}, {"Nh6", "Ng8"}, {"Nc6", "Nb8"}, {"Na6", "Nb8"}}
	for range 6 {
		w, b := white[n%4], black[n/4%4]
		text += fmt.Sprintf("%s %s %s %s ", w[0], b[0], w[1], b[1])
		n /= 16
	}
	return text
}

func repeated(games int, format func(i int) string) (text []byte) {
	for i := range games {
		text = append(text, format(i)...)
	}
	return text
}

// BenchmarkCombine shows that the time for a game does not grow with their number, whatever they share.
func BenchmarkCombine(b *testing.B) {
	const match = "[Event \"Match\"]\n[Date \"2020.01.01\"]\n[White \"Arlen\"]\n[Black \"Bostad\"]\n[Round \"%d\"]\n\n%s 1-0\n\n"
	opening := shuffles(0) + shuffles(0)
	for _, shape := range []struct {
		name string
		text func(games int) []byte
	}{
		{"distinct", randomgame.New(1, randomgame.Style{}).Text},
		{"one-match", func(games int) []byte {
			return repeated(games, func(i int) string { return fmt.Sprintf(match, i+1, opening+shuffles(i)) })
		}},
		{"one-game", func(games int) []byte {
			return repeated(games, func(int) string { return fmt.Sprintf(match, 1, opening) })
		}},
	} {
		for _, games := range []int{10_000, 100_000} {
			b.Run(fmt.Sprintf("%s/%d", shape.name, games), func(b *testing.B) {
				text := shape.text(games)
				var before, after runtime.MemStats
				runtime.ReadMemStats(&before)
				for b.Loop() {
					combineText(b, text, Options{}, io.Discard)
				}
				runtime.ReadMemStats(&after)
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*games), "ns/game")
				b.ReportMetric(float64(after.TotalAlloc-before.TotalAlloc)/float64(b.N*games), "B/game")
			})
		}
	}
}
