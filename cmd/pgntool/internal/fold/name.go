package fold

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"
)

// Name is a player's name as someone typed it to search for. It may be shared.
type Name struct {
	folded  []byte
	words   [][]byte // the longest first
	joined  []byte   // the words in their order, without anything between
	last    int      // the length of the last of them
	letters uint64
}

// NewName is nil for an empty name.
func NewName(typed string) *Name {
	n := &Name{folded: Append(nil, []byte(typed))}
	if len(n.folded) == 0 {
		return nil
	}
	n.words = appendWords(nil, n.folded)
	n.joined = bytes.Join(n.words, nil)
	if len(n.words) > 0 {
		n.last = len(n.words[len(n.words)-1])
	}
	n.letters = lettersOf(n.joined)
	slices.SortStableFunc(n.words, func(a, b []byte) int { return len(b) - len(a) })
	return n
}

func appendWords(words [][]byte, text []byte) [][]byte {
	for word := range bytes.FieldsFuncSeq(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		words = append(words, word)
	}
	return words
}

// lettersOf is a rough set of the bytes in a text.
func lettersOf(text []byte) (set uint64) {
	for _, c := range text {
		set |= 1 << (c & 63)
	}
	return set
}

// Finder looks for names, for one goroutine. The zero Finder is ready for use.
type Finder struct {
	folded []byte
	words  [][]byte
}

// Finds reports whether a name as it is written contains the sought one, or has its
// words with other spaces and punctuation, or in another order.
func (f *Finder) Finds(sought *Name, written []byte) bool {
	f.folded = Append(f.folded[:0], written)
	if bytes.Contains(f.folded, sought.folded) {
		return true
	}
	if len(sought.words) == 0 || sought.letters&^lettersOf(f.folded) != 0 {
		return false
	}
	f.words = appendWords(f.words[:0], f.folded)
	for i := range f.words {
		if f.spells(sought, i) {
			return true
		}
	}
	return f.takeWords(sought.words)
}

// spells reports whether the written words, from one on and round to the first, run together
// as the sought ones do: "O'Kelly" is "OKelly". Only the last sought word may be cut short.
func (f *Finder) spells(sought *Name, from int) bool {
	rest := sought.joined
	for i := range f.words {
		word := f.words[(from+i)%len(f.words)]
		if bytes.Equal(word, rest) || len(rest) <= sought.last && bytes.HasPrefix(word, rest) {
			return true
		}
		if !bytes.HasPrefix(rest, word) {
			break
		}
		rest = rest[len(word):]
	}
	return false
}

// takeWords gives each sought word a written one of its own that starts with it. One
// that is more than an initial must be whole, or "Li, C" would find "Carlsen, Linda".
func (f *Finder) takeWords(sought [][]byte) (found bool) {
	for _, word := range sought {
		i := slices.IndexFunc(f.words, func(written []byte) bool { return bytes.Equal(written, word) })
		found = found || i >= 0 && utf8.RuneCount(word) > 1
		if i < 0 {
			i = slices.IndexFunc(f.words, func(written []byte) bool { return bytes.HasPrefix(written, word) })
		}
		if i < 0 {
			return false
		}
		f.words[i] = nil
	}
	return found
}
