package packed

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// A game's notes are a script of steps, with three more strings that it draws on. A step starts with a number whose lowest
// two bits are its kind. For a note, the other bits say how many moves of the line stand between it and the note before.

// The lists that a game's notes are spread over.
const (
	scriptList = iota
	variationList
	clockList
	evalList
	noteLists
)

const (
	commentStep   = iota // then a template
	glyphStep            // then its number
	variationStep        // then its own steps
	controlStep
	stepBits = 2
)

// The other bits of a controlStep. To repeat is to put the line's last comment after the next move, with new values.
const (
	endLine = iota
	repeatToEnd
	repeatOnce // and each higher number once more
)

// longestRepeated bounds how much a few bytes can stand for.
const longestRepeated = 64

type noteWriter struct {
	lists  [noteLists][]byte
	values valueWriter
	// tidy and codes are used for one note at a time.
	tidy, codes []byte
}

// write fills the lists.
func (w *noteWriter) write(l *pgn.Line, start *rules.Position, increment func() int) error {
	for i := range w.lists {
		w.lists[i] = w.lists[i][:0]
	}
	if len(l.Notes()) == 0 {
		return nil
	}
	w.values = valueWriter{w.values.tenths[:0], w.values.centipawns[:0]}
	err := w.addLine(l, *start, 0)
	w.lists[clockList] = w.values.appendClocks(w.lists[clockList], increment())
	w.lists[evalList] = w.values.appendEvals(w.lists[evalList])
	return err
}

// lineSteps is where a noteWriter stands in one line.
type lineSteps struct {
	after int
	// template is the last comment's, and repeats counts those that are still to be written.
	template []byte
	repeats  int
}

func (w *noteWriter) addLine(l *pgn.Line, board rules.Position, depth int) error {
	if depth > pgn.MaxDepth {
		return fmt.Errorf("its variations are nested more than %d deep", pgn.MaxDepth)
	}
	var steps lineSteps
	played, notes := 0, l.Notes()
	for i := 0; i < len(notes) && notes[i].After <= len(l.Moves); i++ {
		note := &notes[i]
		after := max(note.After, steps.after)
		switch {
		case note.Kind == pgn.CommentNote:
			w.addComment(&steps, after, note.Comment)
		case note.Kind == pgn.GlyphNote:
			w.addStep(&steps, glyphStep, after)
			w.addNumber(int(note.Glyph))
		case after > 0:
			w.addStep(&steps, variationStep, after)
			board.PlayAll(l.Moves[played : after-1])
			played = after - 1
			if err := w.addVariation(note.Variation, &board, depth+1); err != nil {
				return err
			}
		}
	}
	if steps.repeats > 0 && steps.after == len(l.Moves) {
		w.addNumber(repeatToEnd<<stepBits | controlStep)
		return nil
	}
	w.endRepeats(&steps)
	w.addNumber(endLine<<stepBits | controlStep)
	return nil
}

func (w *noteWriter) addVariation(l *pgn.Line, board *rules.Position, depth int) error {
	line, err := encodeLine(w.codes, board, l.Moves)
	if err != nil {
		return err
	}
	w.codes = line.codes
	w.lists[variationList] = line.appendTo(w.lists[variationList])
	return w.addLine(l, *board, depth)
}

func (w *noteWriter) addComment(steps *lineSteps, after int, text []byte) {
	w.tidy = pgn.AppendComment(w.tidy[:0], text)
	w.codes = w.values.appendTemplate(w.codes[:0], w.tidy)
	template := w.codes
	if after == steps.after+1 && len(steps.template) > 0 && len(template) <= longestRepeated && bytes.Equal(template, steps.template) {
		steps.repeats++
		steps.after = after
		return
	}
	w.addStep(steps, commentStep, after)
	script := append(w.lists[scriptList], template...)
	steps.template = script[len(script)-len(template):]
	w.lists[scriptList] = append(script, endOfTemplate)
}

func (w *noteWriter) addStep(steps *lineSteps, kind, after int) {
	w.endRepeats(steps)
	w.addNumber((after-steps.after)<<stepBits | kind)
	steps.after = after
}

func (w *noteWriter) endRepeats(steps *lineSteps) {
	if steps.repeats > 0 {
		w.addNumber((repeatOnce+steps.repeats-1)<<stepBits | controlStep)
		steps.repeats = 0
	}
}

func (w *noteWriter) addNumber(n int) { w.lists[scriptList] = appendNumber(w.lists[scriptList], n) }

// noteReader makes the notes of one game at a time, in memory of its own.
type noteReader struct {
	script, variations reader
	values             valueReader

	// open has the notes of the lines that have not ended, end to end, and ended those of the variations that have.
	open, ended []pgn.Note
	lines       []pgn.Line
	moves       []rules.Move
	sans        []rules.PackedSAN
	text        []byte
}

// read reports false for a script that makes no sense.
func (r *noteReader) read(lists *[noteLists][]byte, moves []rules.Move, start *rules.Position) (_ []pgn.Note, ok bool) {
	r.script, r.variations = reader{rest: lists[scriptList]}, reader{rest: lists[variationList]}
	r.values.reset(lists[clockList], lists[evalList])
	r.open, r.ended, r.lines = r.open[:0], r.ended[:0], r.lines[:0]
	r.moves, r.sans, r.text = r.moves[:0], r.sans[:0], r.text[:0]
	if !r.readLine(moves, *start, 0) || r.script.isBroken || r.values.isBroken() {
		return nil, false
	}
	return r.open, true
}

func (r *noteReader) readLine(moves []rules.Move, board rules.Position, depth int) (ok bool) {
	var template []byte
	for after, played := 0, 0; !r.script.isBroken; {
		step := r.script.number()
		kind, count := step&(1<<stepBits-1), step>>stepBits
		switch {
		case kind == controlStep && count == endLine:
			return true
		case kind == controlStep && count == repeatToEnd:
			return r.repeat(template, after, len(moves))
		case kind == controlStep:
			count += 1 - repeatOnce
		}
		if after += count; after > len(moves) {
			return false
		}
		switch kind {
		case controlStep:
			ok = r.repeat(template, after-count, after)
		case commentStep:
			template, r.script.rest, ok = bytes.Cut(r.script.rest, []byte{endOfTemplate})
			r.addComment(template, after)
		case glyphStep:
			r.open = append(r.open, pgn.Note{Kind: pgn.GlyphNote, After: after, Glyph: uint16(r.script.number())})
			ok = true
		default:
			board.PlayAll(moves[played:max(after-1, 0)])
			played = max(after-1, 0)
			ok = after > 0 && depth < pgn.MaxDepth && r.readVariation(after, &board, depth+1)
		}
		if !ok {
			break
		}
	}
	return false
}

// repeat puts a comment after each move from one place in a line to another.
func (r *noteReader) repeat(template []byte, from, to int) (ok bool) {
	if len(template) == 0 || len(template) > longestRepeated {
		return false
	}
	for after := from + 1; after <= to; after++ {
		r.addComment(template, after)
	}
	return true
}

func (r *noteReader) addComment(template []byte, after int) {
	start := len(r.text)
	r.text = r.values.appendComment(r.text, template)
	r.open = append(r.open, pgn.Note{Kind: pgn.CommentNote, After: after, Comment: slices.Clip(r.text[start:])})
}

func (r *noteReader) readVariation(after int, board *rules.Position, depth int) (ok bool) {
	firstMove, firstNote, end := len(r.moves), len(r.open), *board
	r.moves, ok = r.variations.line().play(r.moves, &end)
	moves := slices.Clip(r.moves[firstMove:])
	if !ok || r.variations.isBroken || !r.readLine(moves, *board, depth) {
		return false
	}
	firstEnded, firstSAN := len(r.ended), len(r.sans)
	r.ended = append(r.ended, r.open[firstNote:]...)
	r.sans = slices.Grow(r.sans, len(moves))[:firstSAN+len(moves)]
	r.lines = append(r.lines, pgn.Line{})
	variation := &r.lines[len(r.lines)-1]
	variation.Set(moves, r.sans[firstSAN:firstSAN:len(r.sans)], slices.Clip(r.ended[firstEnded:]))
	r.open = append(r.open[:firstNote], pgn.Note{Kind: pgn.VariationNote, After: after, Variation: variation})
	return true
}
