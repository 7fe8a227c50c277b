package pgn

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestBothKernelsPlaceTheSameTags(t *testing.T) {
	names := []string{"Event", "A", "WhiteRatingDiff", "ANameOfTwentyLetters"}
	var usual usualTags
	for i, name := range names {
		usual.learn(i, []byte(name), &nameSet{})
	}
	oddities := []string{`"`, `\`, "\t", "\x00", "\x1F", " ", "!", "#", "]", "é", "\xFF", "\n", "\r"}
	random := rand.New(rand.NewPCG(3, 1))
	whole := 0
	for range 5000 {
		var text []byte
		for _, name := range names {
			lineEnd := []string{"\n", "\r\n", "\r"}[random.IntN(3)]
			text = append(text, "["+name+` "`+strings.Repeat("v", random.IntN(longestPlainValue+4))+`"]`+lineEnd...)
		}
		if random.IntN(2) == 0 {
			text = slices.Insert(text, random.IntN(len(text)), []byte(oddities[random.IntN(len(oddities))])...)
		}
		text = append(text, strings.Repeat(" ", random.IntN(4*tagWindow))...)
		var fast, portable [4]tagPlace
		count := placeTags(fast[:], usual.names[:usual.count], text)
		want := placeTagsGeneric(portable[:], usual.names[:usual.count], text)
		if !slices.Equal(fast[:count], portable[:want]) {
			t.Fatalf("%q has tags at %v, and portably at %v", text, fast[:count], portable[:want])
		}
		whole += count / len(names)
	}
	if whole < 1000 {
		t.Errorf("only %d sections were placed whole", whole)
	}
}
