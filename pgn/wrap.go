package pgn

import (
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
	w.line += w.wide
	w.wide = 0
}

func (w *lineWriter) breakBefore(start int) {
	if w.out[start-1] != ' ' {
		w.out = slices.Insert(w.out, start, ' ')
		start++
	}
	w.out[start-1] = '\n'
	w.line = start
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
