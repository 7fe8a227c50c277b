package charset

import (
	"bytes"
	"unicode/utf8"
)

// So many bytes beyond ASCII in a row may be a word of another script, and so many letters are hardly Latin.
const shortWord, longWord = 3, 5

// clues is what the places of its bytes show of a passage's script.
type clues struct {
	// longestRun is the most bytes beyond ASCII in a row, and mostLetters the most letters in such a row.
	longestRun, mostLetters int
	// hasAccent is set if one of those letters stands in a Latin word.
	hasAccent bool
	pieces    pieceCounts
}

func (p *passage) clues() (c clues) {
	const firstLetter = 0xC0
	text := p.text[:p.asciiFrom]
	moves := movetext{passage: p}
	for start, end := p.start, 0; start < len(text); start = skipASCII(text, end) {
		letters := 0
		for end = start; at(text, end) >= utf8.RuneSelf; end++ {
			if text[end] >= firstLetter {
				letters++
			}
		}
		if run := text[start:end]; len(run) > 1 && run[0] != sharpS && utf8.Valid(run) {
			continue
		}
		c.longestRun = max(c.longestRun, end-start)
		c.mostLetters = max(c.mostLetters, letters)
		c.hasAccent = c.hasAccent || text[start] >= firstLetter && isInLatinWord(p.text, start, end)
		c.pieces.count(&moves, start)
	}
	return c
}

// isInLatinWord reports whether two Latin letters stand beside the bytes between two offsets. The file of a square does not count.
func isInLatinWord(text []byte, start, end int) bool {
	isLetter := func(i int) bool { return isLatin(at(text, i)) && at(text, i+1)-'1' >= 8 }
	before, after := isLetter(start-1), isLetter(end)
	return before && (after || isLetter(start-2)) || after && isLetter(end+1)
}

// contradict reports whether a passage is plainly in another script than a set's, as where files were joined.
func (c *clues) contradict(s *Set) bool {
	switch {
	case s.script == ideographs: // whose bytes fit most clues by chance, but are hardly ever all lone letters
		return c.mostLetters == 1 && c.longestRun == 1
	case c.pieces.hasPlayed():
		return !c.pieces.allow(s)
	case s.script == accents:
		return c.mostLetters >= longWord || c.pieces.hasRussian && !c.hasAccent
	}
	return c.hasAccent && c.longestRun < shortWord
}

// phrases calls yield with each tag value and each line of a comment that is not ASCII, and with whether it is a tag value.
// A scanner cannot find them, since a brace after a byte beyond ASCII may be half a character.
func (p *passage) phrases(yield func(phrase []byte, isTag bool) bool) {
	text := p.text
	isEdge := func(i int) bool {
		return bytes.IndexByte([]byte("\"\r\n"), text[i]) >= 0 || (text[i] == '{' || text[i] == '}') && at(text, i-1) < utf8.RuneSelf
	}
	for first, end := p.start, 0; first < len(text); first = skipASCII(text, end) {
		start := first
		for start > max(first-lookBehind+1, end) && !isEdge(start-1) {
			start--
		}
		for end = first; end < len(text) && !isEdge(end); {
			end++
		}
		if !yield(text[start:end], at(text, start-1) == '"' && text[p.lineStart(first)] == '[') {
			return
		}
	}
}
