package packed

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// noteReader makes the notes of one game at a time, in memory of its own.
type noteReader struct {
	skipsVariations bool

	script, variations reader
	values             valueReader
	extent
	comments int

	// open has the notes of the lines that have not ended, end to end, and ended those of the variations that have.
	open, ended []pgn.Note
	lines       []pgn.Line
	moves       []rules.Move
	sans        []rules.PackedSAN
	text        []byte
}

// openLine is one whose notes are being read.
type openLine struct {
	plies, depth int
	// moves is nil in a variation that is skipped. The board stands after those that are played.
	moves  []rules.Move
	played int
	board  rules.Position
}

// read reports false for a script that makes no sense.
func (r *noteReader) read(lists *[noteLists][]byte, moves []rules.Move, start *rules.Position) (_ []pgn.Note, ok bool) {
	r.script, r.variations = reader{rest: lists[scriptList]}, reader{rest: lists[variationList]}
	r.values.reset(lists[clockList], lists[evalList])
	r.extent, r.comments = extent{}, 0
	r.open, r.ended, r.lines = r.open[:0], r.ended[:0], r.lines[:0]
	r.moves, r.sans, r.text = r.moves[:0], r.sans[:0], r.text[:0]
	if !r.readLine(&openLine{plies: len(moves), moves: moves, board: *start}) || r.script.isBroken {
		return nil, false
	}
	return r.open, true
}

func (r *noteReader) readLine(l *openLine) (ok bool) {
	var template []byte
	for after := 0; !r.script.isBroken; {
		step := r.script.number()
		kind, count := step&(1<<stepBits-1), step>>stepBits
		switch {
		case kind == controlStep && count == endLine:
			return true
		case kind == controlStep && count == repeatToEnd:
			return r.repeat(template, after, l.plies)
		case kind == controlStep:
			count += 1 - repeatOnce
		}
		if after += count; after > l.plies {
			return false
		}
		switch kind {
		case controlStep:
			ok = r.repeat(template, after-count, after)
		case commentStep:
			template, r.script.rest, ok = bytes.Cut(r.script.rest, []byte{endOfTemplate})
			ok = ok && r.addComment(template, after)
		case glyphStep:
			glyph := r.script.number()
			r.open = append(r.open, pgn.Note{Kind: pgn.GlyphNote, After: after, Glyph: uint16(glyph)})
			ok = glyph <= pgn.MaxGlyph && r.addNote(0)
		default:
			ok = after > 0 && l.depth < pgn.MaxDepth && r.addNote(0) && r.readVariation(l, after)
		}
		if !ok {
			break
		}
	}
	return false
}

// repeat puts a comment after each move from one place in a line to another.
func (r *noteReader) repeat(template []byte, from, to int) (ok bool) {
	ok = len(template) > 0 && len(template) <= longestRepeated
	for after := from + 1; after <= to && ok; after++ {
		ok = r.addComment(template, after)
	}
	return ok
}

func (r *noteReader) addComment(template []byte, after int) (ok bool) {
	start := len(r.text)
	r.text = r.values.appendComment(r.text, template)
	r.open = append(r.open, pgn.Note{Kind: pgn.CommentNote, After: after, Comment: slices.Clip(r.text[start:])})
	r.comments++
	return r.addNote(len(r.text)-start) && !r.values.isBroken()
}

func (r *noteReader) readVariation(outer *openLine, after int) (ok bool) {
	codes, firstNote := r.variations.line(), len(r.open)
	inner := openLine{plies: codes.plies(), depth: outer.depth + 1}
	if r.skipsVariations {
		ok = r.readLine(&inner) // for its values, from which the next ones differ
		r.open = r.open[:firstNote]
		return ok
	}
	outer.board.PlayAll(outer.moves[outer.played : after-1])
	outer.played, inner.board = after-1, outer.board
	firstMove, end := len(r.moves), outer.board
	r.moves, ok = codes.play(r.moves, &end)
	inner.moves = slices.Clip(r.moves[firstMove:])
	if !ok || r.variations.isBroken || !r.readLine(&inner) {
		return false
	}
	firstEnded, firstSAN := len(r.ended), len(r.sans)
	r.ended = append(r.ended, r.open[firstNote:]...)
	r.sans = slices.Grow(r.sans, inner.plies)[:firstSAN+inner.plies]
	r.lines = append(r.lines, pgn.Line{})
	variation := &r.lines[len(r.lines)-1]
	variation.Set(inner.moves, r.sans[firstSAN:firstSAN:len(r.sans)], slices.Clip(r.ended[firstEnded:]))
	r.open = append(r.open[:firstNote], pgn.Note{Kind: pgn.VariationNote, After: after, Variation: variation})
	return true
}
