package charset

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func encoded(t *testing.T, set *Set, text string) string {
	t.Helper()
	raw, err := set.encoding.NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return raw
}

const polish = "Po tym posunięciu czarne nie mają już przeciwgry, a przewaga staje się wyraźna."

// inStretches decodes raw, and puts it together again from the changes of each stretch.
func inStretches(t *rapid.T, raw []byte, size func() int) (text, restored []byte) {
	var d Decoder
	for len(raw) > 0 {
		room, stretch := size()%300, raw[:min(size(), len(raw))]
		raw = raw[len(stretch):]
		buffer, start := d.Decode(append(make([]byte, room), stretch...), room, len(raw) == 0)
		from := int64(len(text))
		text = append(text, buffer[start:]...)
		changes := d.Take(int64(len(text)))
		restored = changes.Within(from, int64(len(text))).AppendRaw(restored, buffer[start:], from)
		if got := changes.RawOffset(int64(len(text))); got != int64(len(restored)) {
			t.Fatalf("the offset in the input is %d, want %d", got, len(restored))
		}
	}
	return text, restored
}

func TestStretchesChangeNothingAndLeadBackToTheInput(t *testing.T) {
	parts := []string{
		"\n", "\r\n", gameStart, byteOrderMark, `"]`, "{", "}", " 1-0\n", " *\n", "1. e4 ", "Wei", "\xDF\x85", "\xE9", "é", "♘f3 ", "\xCAf3 ", "\xE2\x99",
		encoded(t, central, polish), encoded(t, shiftJIS, "このボードのマスはソフトでしらべたが、ｿﾌﾄはわからないのです。"),
		strings.Repeat("e4 e5 ", 900), strings.Repeat("Кf3 *\n", 2000), strings.Repeat("я", longestPassage/3),
	}
	rapid.Check(t, func(t *rapid.T) {
		raw := []byte(strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 40).Draw(t, "parts"), ""))
		size := len(raw)/200 + rapid.IntRange(1, 50).Draw(t, "size")
		want, _ := inStretches(t, raw, func() int { return len(raw) })
		got, restored := inStretches(t, raw, func() int { return size })
		if !bytes.Equal(got, want) || !bytes.Equal(restored, raw) || !utf8.Valid(got) {
			t.Fatalf("the text is the same: %t, and the input: %t", bytes.Equal(got, want), bytes.Equal(restored, raw))
		}
	})
}

func TestAGameAfterTheHeadIsJudgedByItself(t *testing.T) {
	const game = "[Event \"?\"]\n\n1. e4 {This is the move that most of the masters play.} *\n\n"
	english := strings.Repeat(game, 2*HeadBytes/len(game))
	for _, late := range []struct {
		set     *Set
		comment string
	}{{unclear, "Lefèvre"}, {unclear, "à"}, {central, polish}, {cyrillic, "a} Фd1 {b"}} {
		want := english + "1. e4 {" + late.comment + "} *\n"
		got, changes := DecodeAll([]byte(encoded(t, late.set, want)), nil)
		if string(got) != want || changes.IsUnclear() != (late.set == unclear) {
			t.Errorf("%s is read as %s; unclear: %t", late.comment, got[len(english):], changes.IsUnclear())
		}
	}
}

func TestUTF8IsNeitherMovedNorHeldAfterItsGame(t *testing.T) {
	buffer := []byte("room[White \"Đặng\"]\n\n1. ♘f3 ½-½\n")
	want := slices.Clone(buffer)
	got, start := new(Decoder).Decode(buffer, len("room"), false)
	if !bytes.Equal(got, want) || start != len("room") || &got[0] != &buffer[0] {
		t.Errorf("got %q from %d", got, start)
	}
}

func TestUTF8ThatIsNamedIsNotDoubted(t *testing.T) {
	const text = "Wei\xDF\x85"
	if got, _ := DecodeAll([]byte(text), Named(unicode.UTF8)); string(got) != text {
		t.Errorf("got %q", got)
	}
}
