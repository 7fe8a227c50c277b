package packed

import (
	"bytes"
	"fmt"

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
	extent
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
	w.extent = extent{}
	err := w.addLine(l, *start, 0)
	if !w.isWithinLimits() {
		return errTooLarge
	}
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
		w.addNote(len(note.Comment))
		switch {
		case note.Kind == pgn.CommentNote:
			w.addComment(&steps, after, note.Comment)
		case note.Kind == pgn.GlyphNote && note.Glyph > pgn.MaxGlyph:
			return fmt.Errorf("its glyph $%d is past $%d", note.Glyph, pgn.MaxGlyph)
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
	line, _, err := encodeLine(w.codes, board, l.Moves)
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
