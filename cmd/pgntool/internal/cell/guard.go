package cell

import (
	"bytes"
	"slices"
	"strings"
)

// Guard is for lines whose layout is the user's own, in which the text from start on came from the input.
// Each cell that begins in that text gets an apostrophe if it would be a formula. Nothing is quoted.
func Guard(lines []byte, start int, separators string) []byte {
	const lead = ` "`
	if !bytes.ContainsAny(lines[start:], formulaSigns) {
		return lines
	}
	text := slices.Clone(lines[start:])
	lines = lines[:start]
	before := bytes.TrimRight(lines, lead)
	beginsCell := len(before) == 0 || strings.IndexByte(separators+"\n", before[len(before)-1]) >= 0
	for ; len(text) > 0; beginsCell = true {
		end := bytes.IndexAny(text, separators)
		if end < 0 {
			end = len(text)
		}
		content := bytes.TrimLeft(text[:end], lead)
		lines = append(lines, text[:end-len(content)]...)
		if beginsCell && isFormula(content) {
			lines = append(lines, '\'')
		}
		next := min(end+1, len(text))
		lines = append(lines, text[end-len(content):next]...)
		text = text[next:]
	}
	return lines
}

// formulaSigns has all that a formula can start with.
const formulaSigns = "=@+-\t\r"
