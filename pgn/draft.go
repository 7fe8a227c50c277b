package pgn

import "strconv"

// Draft writes a game step by step, as [Format.Append] does at once. It serves to add to a
// game while it is written, and to pass a huge one on in pieces. The zero Draft is ready to begin.
type Draft struct {
	format Format
	game   *Game
	lines  lineWriter
	ply    int
	// interrupted is set if the next move needs its number even when it is Black's.
	interrupted bool
	outer       []int // the ply after each open variation
}

// Begin starts a game at the end of dst, and writes its tags.
func (d *Draft) Begin(f Format, dst []byte, g *Game) {
	dst = f.appendTags(dst, g)
	d.format = f
	d.game = g
	d.lines = lineWriter{out: dst, line: len(dst), width: f.Width}
	if f.Width == 0 {
		d.lines.width = 79
	} else if f.Width < 0 {
		d.lines.width = 1 << 40
	}
	d.ply = g.FirstPly
	d.interrupted = true
	d.outer = d.outer[:0]
}

// AddTokens writes the next of the game's tokens.
func (d *Draft) AddTokens(tokens []Token) { d.outer = d.add(tokens, d.outer) }

// add is lent the stack of variations, so that a caller can keep it off the heap.
func (d *Draft) add(tokens []Token, outer []int) []int {
	w, g := &d.lines, d.game
	for i := 0; i < len(tokens); i++ {
		if tokens[i].Kind == Move && d.format.Language == nil && w.opening == 0 {
			i += d.addUsual(tokens[i:])
			if i == len(tokens) {
				break
			}
		}
		t := &tokens[i]
		switch t.Kind {
		case Move:
			start := w.begin()
			if (d.ply&1 == 0 || d.interrupted) && !d.format.NoNumbers {
				w.out = appendNumber(w.out, d.ply)
			}
			d.format.appendMove(w, g, t)
			w.end(start)
			d.ply++
			d.interrupted = false
		case Comment:
			d.AddComment(g.TokenText(*t))
		case Glyph:
			start := w.begin()
			w.out = strconv.AppendUint(append(w.out, '$'), t.Value, 10)
			w.end(start)
		case Open:
			outer = append(outer, d.ply)
			w.opening++
			d.ply = max(d.ply-1, 0)
			d.interrupted = true
		case Close:
			if last := len(outer) - 1; last >= 0 {
				w.closeVariation()
				d.ply = outer[last]
				d.interrupted = true
				outer = outer[:last]
			}
		}
	}
	return outer
}

// AddComment writes a comment.
func (d *Draft) AddComment(text []byte) {
	d.lines.comment(text)
	d.interrupted = true
}

// Len is the size of the text that the draft holds.
func (d *Draft) Len() int { return len(d.lines.out) }

// Take returns the text that the draft holds, which is valid until more is written, and goes on without it.
func (d *Draft) Take() []byte {
	text := d.lines.out
	d.lines.out = text[:0]
	d.lines.line -= len(text)
	return text
}

// End writes the game's result and a blank line, and returns the text that the draft holds.
func (d *Draft) End() []byte {
	w := &d.lines
	if !d.format.NoResult {
		start := w.begin()
		w.out = append(w.out, d.game.Result.String()...)
		w.end(start)
	}
	return append(w.out, '\n', '\n')
}
