package pgn

import (
	"encoding/binary"
	"math/bits"
)

// usualRoom is more than the longest unit that addUsual writes, and its spaces.
const usualRoom = 64

// addUsual is the quick way to write the first tokens, as far as they are packed moves and
// short commands such as clocks, and the buffer has room. It returns how many it wrote.
// Inlined, it would lose its registers.
//
//go:noinline
func (d *Draft) addUsual(g *Game, tokens []Token) (count int) {
	w := &d.lines
	out, end, line := w.out[:cap(w.out)], len(w.out), w.line
	ply, interrupted := d.ply, d.interrupted
	for ; count < len(tokens) && end+usualRoom <= len(out) && end > line && uint(ply) < uint(len(numberTable)); count++ {
		t := &tokens[count]
		unit := (*[usualRoom]byte)(out[end:])
		size := 1
		if t.Kind == Move && t.Value != 0 {
			if (ply&1 == 0 || interrupted) && !d.format.NoNumbers {
				size += putPacked(unit[1:], numberTable[ply])
			}
			size += putPacked(unit[size&15:], t.Value)
			ply++
		} else {
			size = putCommand(unit, g, t)
			if size == 0 || size > w.width {
				break
			}
		}
		interrupted = t.Kind == Comment
		// Where a line ends cannot be predicted, and this form compiles without a branch.
		separator := int(' ')
		if end+size-line > w.width {
			separator = '\n'
			line = end + 1
		}
		unit[0] = byte(separator)
		end += size
	}
	w.out = w.out[:end]
	w.line = line
	d.ply = ply
	d.interrupted = interrupted
	return count
}

// putPacked stores all eight bytes, and returns how many count.
func putPacked(dst []byte, packed uint64) int {
	binary.LittleEndian.PutUint64(dst, packed)
	return (bits.Len64(packed) + 7) >> 3
}

// putCommand stores a comment that is one tidy command of 10 to 16 bytes, such as
// [%clk 0:05:00], from the unit's second byte on. It returns where that ends, or 0.
func putCommand(unit *[usualRoom]byte, g *Game, t *Token) int {
	if t.Kind != Comment {
		return 0
	}
	text := g.TokenText(*t)
	if len(text) > 2 && text[0] == ' ' && text[len(text)-1] == ' ' {
		text = text[1 : len(text)-1]
	}
	n := len(text)
	if n < 10 || n > 16 || text[0] != '[' || text[1] != '%' || text[n-1] != ']' {
		return 0
	}
	// These overlap, so that every pair of neighbours between the brackets is seen.
	first, last := load(text[1:]), load(text[n-9:])
	if flagUntidy(first)|flagUntidy(last) != 0 {
		return 0
	}
	unit[1], unit[2] = '{', '['
	binary.LittleEndian.PutUint64(unit[3:], first)
	binary.LittleEndian.PutUint64(unit[n-7:], last)
	unit[n+1], unit[n+2] = ']', '}'
	return n + 3
}

// flagUntidy is not 0 if a word has a bracket, or anything that [isTidy] refuses.
func flagUntidy(w uint64) uint64 {
	spaces := flagEqual(w, ' ')
	return flagOutside(w, ' ') | spaces&(spaces>>8) | flagEqual(w, '[') | flagEqual(w, ']')
}
