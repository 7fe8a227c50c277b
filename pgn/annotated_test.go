package pgn

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/rules"
)

func TestPathsAgreeOnAnnotatedAndPrintedFragments(t *testing.T) {
	fragments := strings.Split("1.|1. |12... |7.|0.|1234. |e4|e4 |Nf3|Nf3 |Qxf7#|O-O|O-O |Кf3|Кf3 |Крxg7 |Крxg7+ |Фс3 |♘f3|♞bd7+ |♘ |ф1 |\xD0|\xE2\x99|"+
		"!|?|?!|!!!|$1|$14 |$1234 |$|(|(|)|)|{a}|{\"}|{|}|~|[Event \"|é|"+
		strings.Repeat("prose ", 11)+"|"+strings.Repeat("x", 1020)+"|(1. |(12...|$007|N |e.p.|+|=|…|.|;|,| | | |\n|\r\n|\n\n|1-0|[Event \"a\"]\n|"+
		"P-K4|P - K 4 |R(R1)-B1|PxP|C3AR|B-B4| ch|Castles|Resigns.| mate|remis ", "|")
	random := rand.New(rand.NewPCG(2, 1))
	for range 1000 {
		text := []byte([]string{"1. e4 ", "[Event \"a\"]\n\n1. e4 "}[random.IntN(2)])
		for range random.IntN(24) {
			text = append(text, fragments[random.IntN(len(fragments))]...)
		}
		checkPathsAgree(t, text, uint8(1+2*random.IntN(6)))
	}
}

func TestBothKernelsTakeRussianLettersAndFigurines(t *testing.T) {
	const moves = "Кf3 Крxg7 Фe1+ ♘bd7 ♛xf2# e4 "
	text := []byte(moves + "\xD0f3 " + strings.Repeat(" ", window))
	var fast, portable [8]Token
	end, count := fillPlain(fast[:], text, 0)
	portableEnd, _ := fillPlainGeneric(portable[:], text, 0)
	g := Transcript{Text: text}
	var words []string
	for _, token := range fast[:count] {
		if word := string(g.TokenText(token)); word == rules.PackedSAN(token.Value).String() {
			words = append(words, word)
		}
	}
	if !slices.Equal(words, strings.Fields(moves)) || fast != portable || end != portableEnd {
		t.Errorf("got %q up to %d, and portably %v up to %d", words, end, portable, portableEnd)
	}
}

func TestAHugeGameGetsRoomForItsTokensAtOnce(t *testing.T) {
	const variations = 200_000
	var g Transcript
	whole([]byte("[Event \"a\"] 1. e4 " + strings.Repeat("(d4)\n", variations) + "*")).Scan(&g)
	if len(g.Tokens) != 1+3*variations || cap(g.Tokens) > len(g.Tokens)*21/20 {
		t.Errorf("%d tokens have room for %d", len(g.Tokens), cap(g.Tokens))
	}
}
