package field

import (
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

// Mirror is the field that gives what f would in the game's mirror image: colours
// swapped and ranks reversed, with the moves, result, players, ratings and evaluations.
func (f *Field) Mirror() *Field {
	if f.mirror == nil {
		return f
	}
	image := *f
	f.mirror(&image)
	image.mirror = func(again *Field) { *again = *f }
	return &image
}

func (f *Field) mirrored(change func(*Field)) *Field {
	f.mirror = change
	return f
}

// becomes is for a field whose image is another field of the game.
func becomes(name string) func(*Field) {
	return func(f *Field) { *f = *OfGame(name) }
}

func negate(f *Field) {
	get := f.Number
	f.Number = func(r *Row) float64 { return 0 - get(r) }
}

// swapFirstChoices is for a choice that starts with White's and Black's.
func swapFirstChoices(f *Field) {
	get := f.Choice
	f.setChoice(func(r *Row) int {
		i := get(r)
		if i == 0 || i == 1 {
			return 1 - i
		}
		return i
	})
}

// rewriting changes a field's text, which it is given at the end of a buffer.
func rewriting(change func(dst []byte, start int, r *Row) []byte) func(*Field) {
	return func(f *Field) {
		get := f.Append
		f.Append = func(dst []byte, r *Row) ([]byte, bool) {
			start := len(dst)
			dst, known := get(dst, r)
			return change(dst, start, r), known
		}
	}
}

// reverseRanks is for moves, in SAN or UCI.
func reverseRanks(dst []byte, start int, _ *Row) []byte {
	for i, c := range dst[start:] {
		if c >= '1' && c <= '8' {
			dst[start+i] = '1' + '8' - c
		}
	}
	return dst
}

func swapResult(dst []byte, start int, _ *Row) []byte {
	if result := dst[start:]; string(result) == "1-0" || string(result) == "0-1" {
		slices.Reverse(result)
	}
	return dst
}

// mirrorFEN reads the text itself, since a test on tags runs before replay.
func mirrorFEN(dst []byte, start int, r *Row) []byte {
	if len(dst) == start {
		return dst
	}
	variant, _ := tag.ParseVariant(r.Game.Tag("Variant"))
	if variant.IsOrdinary() {
		variant = rules.Detect
	}
	if _, err := r.mirrored.SetFEN(dst[start:], variant); err != nil {
		return dst
	}
	r.mirrored = r.mirrored.Mirror()
	return appendFEN(dst[:start], r, &r.mirrored)
}

// mirrorOfTag swaps the tags of the two players, such as WhiteTitle and BlackTitle. fieldOf makes a tag's field.
func mirrorOfTag(name string, fieldOf func(name string) *Field) func(*Field) {
	for own, other := range map[string]string{"White": "Black", "Black": "White"} {
		if rest, found := strings.CutPrefix(name, own); found {
			return func(f *Field) { *f = *fieldOf(other + rest) }
		}
	}
	switch name {
	case "Result":
		return rewriting(swapResult)
	case "FEN":
		return rewriting(mirrorFEN)
	}
	return nil
}
