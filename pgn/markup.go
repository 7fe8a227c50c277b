package pgn

import "bytes"

// markupEnd is the end of the HTML line break or paragraph tag at i, or 0. Web pages
// leave these in their games, where they count as white space.
func markupEnd(text cursor, i int) int {
	if text.at(i) != '<' {
		return 0
	}
	text = text.upTo(i + maxNameSize)
	start := i + 1
	if text.at(start) == '/' {
		start++
	}
	end := text.skipName(start)
	if name := text.slice(start, end); !bytes.EqualFold(name, []byte("br")) && !bytes.EqualFold(name, []byte("p")) {
		return 0
	}
	for c := text.at(end); c != '>'; c = text.at(end) {
		if c < ' ' || c > 'z' || c == '<' || c == '[' {
			return 0
		}
		end++
	}
	return end + 1
}

// noteMarkup warns if the white space between two offsets has HTML in it.
func (g *Game) noteMarkup(text cursor, from, to int) {
	const shortest = len("<p>")
	for i := from; i+shortest <= to && text.at(i) != '%'; i++ {
		if text.at(i) == '<' {
			g.note(RepairedStructure, i, "an HTML tag is read as a space")
			return
		}
	}
}
