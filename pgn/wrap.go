package pgn

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"
)

// lineWriter fills lines with units that are never broken. A unit is written after
// a space, which becomes a line end if the unit turns out not to fit.
type lineWriter struct {
	out     []byte
	width   int
	line    int // where the line would start if every character took one byte
	wide    int // the bytes beyond one a character in the unit being written
	opening int // parentheses that wait for the next unit
}

// begin starts a unit, and returns where.
func (w *lineWriter) begin() int {
	if len(w.out) > w.line {
		w.out = append(w.out, ' ')
	}
	start := len(w.out)
	for ; w.opening > 0; w.opening-- {
		w.out = append(w.out, '(')
	}
	return start
}

func (w *lineWriter) end(start int) {
	if len(w.out)-w.wide-w.line > w.width && start > w.line {
		w.breakBefore(start)
	}
	w.line, w.wide = w.line+w.wide, 0
}

func (w *lineWriter) breakBefore(start int) {
	if w.out[start-1] != ' ' {
		w.out = slices.Insert(w.out, start, ' ')
		start++
	}
	w.out[start-1], w.line = '\n', start
}

func (w *lineWriter) newLine() {
	w.out = append(w.out, '\n')
	w.line = len(w.out)
}

func (w *lineWriter) appendText(text []byte) {
	w.out = append(w.out, text...)
	w.wide += len(text) - utf8.RuneCount(text)
}

func (w *lineWriter) closeVariation() {
	if w.opening > 0 {
		w.opening--
		return
	}
	if len(w.out)-w.line >= w.width {
		w.newLine()
	}
	w.out = append(w.out, ')')
}

// appendPacked stores all eight bytes, and keeps those that count.
func appendPacked(dst []byte, packed uint64) []byte {
	return binary.LittleEndian.AppendUint64(dst, packed)[:len(dst)+(bits.Len64(packed)+7)>>3]
}

// comment writes a comment with single spaces between its words.
func (w *lineWriter) comment(text []byte) {
	for len(text) > 0 && text[0] <= ' ' {
		text = text[1:]
	}
	for len(text) > 0 && text[len(text)-1] <= ' ' {
		text = text[:len(text)-1]
	}
	if len(text) == 0 || isTidy(text) && (len(w.out)-w.line+w.opening+len(text)+3 <= w.width || w.opening+len(text)+2 <= w.width && unitEnd(text, 0) == len(text)) {
		start := w.begin()
		w.out = append(append(append(w.out, '{'), text...), '}')
		w.end(start)
		return
	}
	// No comment in braces can hold a closing one, and many programs misread the semicolon form.
	nested := bytes.IndexByte(text, '}') >= 0
	for i := 0; i < len(text); {
		end := unitEnd(text, i)
		// A unit too long for any line may still break beside a command, where no space stood.
		divisible := w.opening+end-i+2 > w.width
		for start := w.begin(); i < end; start = len(w.out) {
			stop := end
			if divisible {
				stop = pieceEnd(text[:end], i)
			}
			if i == 0 {
				w.out = append(w.out, '{')
			}
			w.appendWords(text[i:stop], nested)
			if i = stop; i == len(text) {
				w.out = append(w.out, '}')
			}
			w.end(start)
		}
		i = skipControls(text, end)
	}
}

// pieceEnd is the next place in a unit that lies directly before or after a command.
func pieceEnd(unit []byte, from int) int {
	for i := from; i < len(unit); i++ {
		if !hasPrefixAt(unit, i, "[%") {
			continue
		}
		if i > from {
			return i
		}
		if end := commandEnd(unit, i); end > i && isLetter(at(unit, end+1)) {
			return end + 1
		}
	}
	return len(unit)
}

func (w *lineWriter) appendWords(text []byte, nested bool) {
	start := len(w.out)
	for i, c := range text {
		switch {
		case c <= ' ' && at(text, i-1) <= ' ':
			continue
		case c <= ' ':
			c = ' '
		case nested && c == '{':
			c = '('
		case nested && c == '}':
			c = ')'
		}
		w.out = append(w.out, c)
	}
	w.wide += len(w.out) - start - utf8.RuneCount(w.out[start:])
}

// isTidy reports whether text is ASCII with single spaces and no braces.
func isTidy(text []byte) bool {
	if len(text) < 8 {
		for i, c := range text {
			if c < ' ' || c > 'z' || c == ' ' && at(text, i+1) == ' ' {
				return false
			}
		}
		return true
	}
	// Words overlap by a byte, so that every pair of neighbours is seen.
	var flags uint64
	for i := 0; ; i += 7 {
		w := load(text[min(i, len(text)-8):])
		spaces := flagEqual(w, ' ')
		if flags |= flagOutside(w, ' ') | spaces&(spaces>>8); i >= len(text)-8 {
			return flags == 0
		}
	}
}

func skipControls(text []byte, i int) int {
	for i < len(text) && text[i] <= ' ' {
		i++
	}
	return i
}

// unitEnd is the end of the word or [%…] command at i, with any words after it that
// must not start a line, where they would be read as an escape or a tag.
func unitEnd(text []byte, i int) int {
	for {
		for i < len(text) && text[i] > ' ' {
			if hasPrefixAt(text, i, "[%") {
				i = commandEnd(text, i)
			}
			i++
		}
		next := skipControls(text, i)
		if hasPrefixAt(text, next, byteOrderMark) {
			next += len(byteOrderMark)
		}
		if c := at(text, next); c != '%' && (c != '[' || at(text, next+1) == '%') {
			return i
		}
		i = next
	}
}

// commandEnd is the bracket that closes the command at i, or i if there is none.
func commandEnd(text []byte, i int) int {
	for end := i + 1; end < len(text) && text[end] != '['; end++ {
		if text[end] == ']' {
			return end
		}
	}
	return i
}
