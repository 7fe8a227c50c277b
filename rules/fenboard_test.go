package rules

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func TestEveryShapeOfRankIsWritten(t *testing.T) {
	gaps := regexp.MustCompile(`\.+`)
	var board boardText
	for occupied := range 256 {
		var p Position
		squares := []byte(strings.Repeat(".", 8))
		for file := range squares {
			if occupied>>file&1 != 0 {
				piece := (occupied + 5*file) % 12
				p.put(Color(piece/6), Pawn+Role(piece%6), squareAt(file, 2))
				squares[file] = "PNBRQKpnbrqk"[piece]
			}
		}
		rank := gaps.ReplaceAllStringFunc(string(squares), func(gap string) string { return strconv.Itoa(len(gap)) })
		board.update(&p)
		if got := string(board.append(nil)); got != "8/8/8/8/8/"+rank+"/8/8" {
			t.Errorf("%s is written as %s", squares, got)
		}
	}
}

func randomPositions(count int) (positions []Position) {
	random := rand.New(rand.NewPCG(1, 2))
	for p := Start(); len(positions) < count; positions = append(positions, p) {
		if moves := p.AppendLegalMoves(nil); len(moves) > 0 && p.Ply() < 200 {
			p.Play(moves[random.IntN(len(moves))])
		} else {
			p = Start()
		}
	}
	return positions
}

func TestAWriterKeepsNothingOfEarlierPositions(t *testing.T) {
	var w FENWriter
	for _, p := range randomPositions(5000) {
		if got := string(w.AppendFEN(nil, &p)); got != p.FEN() {
			t.Fatalf("%s is written as %s", p.FEN(), got)
		}
	}
}

func BenchmarkFEN(b *testing.B) {
	positions := randomPositions(4096)
	var w FENWriter
	var text []byte
	b.Run("alone", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			text = positions[i%4096].AppendFEN(text[:0])
		}
	})
	b.Run("in a game", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			text = w.AppendFEN(text[:0], &positions[i%4096])
		}
	})
}
