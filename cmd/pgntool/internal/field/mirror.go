package field

import "strings"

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

// reverseRanks is for moves, in SAN or UCI.
func reverseRanks(f *Field) {
	get := f.Append
	f.Append = func(dst []byte, r *Row) ([]byte, bool) {
		start := len(dst)
		dst, known := get(dst, r)
		for i, c := range dst[start:] {
			if c >= '1' && c <= '8' {
				dst[start+i] = '1' + '8' - c
			}
		}
		return dst, known
	}
}

// swapResult is for the Result tag.
func swapResult(f *Field) {
	get := f.Append
	f.Append = func(dst []byte, r *Row) ([]byte, bool) {
		start := len(dst)
		dst, known := get(dst, r)
		if result := dst[start:]; string(result) == "1-0" || string(result) == "0-1" {
			result[0], result[2] = result[2], result[0]
		}
		return dst, known
	}
}

// mirrorOfTag swaps the tags of the two players, such as WhiteTitle and BlackTitle.
func mirrorOfTag(tag string) func(*Field) {
	if rest, found := strings.CutPrefix(tag, "White"); found {
		return becomes(TagPrefix + "Black" + rest)
	}
	if rest, found := strings.CutPrefix(tag, "Black"); found {
		return becomes(TagPrefix + "White" + rest)
	}
	if tag == "Result" {
		return swapResult
	}
	return nil
}
