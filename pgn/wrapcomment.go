package pgn

import (
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

// comment writes a comment with single spaces between its words.
func (w *lineWriter) comment(text []byte) {
	text = trimControls(text)
	if len(text) == 0 || w.staysWhole(text) {
		start := w.begin()
		w.out = append(append(append(w.out, '{'), text...), '}')
		w.end(start)
		return
	}
	replacesBraces := bracesMustGo(text)
	for i := 0; i < len(text); {
		end := unitEnd(text, i)
		w.addUnit(text, i, end, replacesBraces)
		i = w.addPlainWords(text, skipControls(text, end))
	}
}

// staysWhole reports whether a comment is written as it is: it fits in this line, or is one unit that fits in the next.
func (w *lineWriter) staysWhole(text []byte) bool {
	size := w.opening + len(text) + len("{}")
	if size > w.width || !isTidy(text) {
		return false
	}
	return len(w.out)-w.line+1+size <= w.width || unitEnd(text, 0) == len(text)
}

// addUnit writes the part of a comment between two offsets, with the brace if it is the first or the last.
func (w *lineWriter) addUnit(text []byte, i, end int, replacesBraces bool) {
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
		w.appendWords(text[i:stop], replacesBraces)
		i = stop
		if i == len(text) {
			w.out = append(w.out, '}')
		}
		w.end(start)
	}
}

// addPlainWords is the quick way to write the words from i on, as far as each is a unit
// by itself and needs no change. It returns where it stops, which is never past the last word.
func (w *lineWriter) addPlainWords(text []byte, i int) int {
	for {
		end := i
		var allBytes byte
		for end < len(text) && isPlainInWord[text[end]] {
			allBytes |= text[end]
			end++
		}
		next := skipControls(text, end)
		if next == end || next == len(text) || !mayStartLine[text[next]] {
			return i
		}
		start := w.begin()
		if allBytes < utf8.RuneSelf {
			w.out = append(w.out, text[i:end]...)
		} else {
			w.appendText(text[i:end])
		}
		w.end(start)
		i = next
	}
}

var isPlainInWord, mayStartLine = func() (inWord, first [256]bool) {
	for c := int('!'); c < len(inWord); c++ {
		inWord[c] = c != '[' && c != '{' && c != '}'
		first[c] = c != '[' && c != '%' && c != int(lex.ByteOrderMark[0])
	}
	return inWord, first
}()

// pieceEnd is the next place in a unit that lies directly before or after a command.
func pieceEnd(unit []byte, from int) int {
	for i := from; i < len(unit); i++ {
		if !lex.HasPrefixAt(unit, i, "[%") {
			continue
		}
		if i > from {
			return i
		}
		if end := commandEnd(unit, i); end > i && lex.IsLetter(lex.At(unit, end+1)) {
			return end + 1
		}
	}
	return len(unit)
}

func (w *lineWriter) appendWords(text []byte, replacesBraces bool) {
	start := len(w.out)
	w.out = appendTidied(w.out, text, replacesBraces)
	w.countWide(start)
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
			if lex.HasPrefixAt(text, i, "[%") {
				i = commandEnd(text, i)
			}
			i++
		}
		next := skipControls(text, i)
		if lex.HasPrefixAt(text, next, lex.ByteOrderMark) {
			next += len(lex.ByteOrderMark)
		}
		if c := lex.At(text, next); c != '%' && (c != '[' || lex.At(text, next+1) == '%') {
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
