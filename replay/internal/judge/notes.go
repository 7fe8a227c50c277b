package judge

import (
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// tree is the memory for a game's notes and variations.
type tree struct {
	// open has the lines that have not ended, end to end, and ended those that have.
	open, ended lineParts
	starts      []lineStart // in open, of each variation
	lines       []pgn.Line
}

type lineParts struct {
	moves []rules.Move // of variations only
	sans  []rules.PackedSAN
	notes []pgn.Note
}

type lineStart struct{ moves, sans, notes int }

func (p *lineParts) cutTo(start lineStart) {
	p.moves = p.moves[:start.moves]
	p.sans = p.sans[:start.sans]
	p.notes = p.notes[:start.notes]
}

// reserve makes room for a game at once. A store that grew in steps would keep all its copies, since the lines point into them.
func (t *tree) reserve(o *Original) {
	var variations, mainNotes, otherNotes, depth int
	for _, token := range o.Tokens {
		switch token.Kind {
		case pgn.Move, pgn.Number:
			continue
		case pgn.Open:
			depth++
			continue
		case pgn.Close:
			depth--
			variations++
		}
		if depth == 0 {
			mainNotes++
		} else {
			otherNotes++
		}
	}
	t.lines = slices.Grow(t.lines, variations)
	t.open.notes = slices.Grow(t.open.notes, mainNotes)
	t.ended.notes = slices.Grow(t.ended.notes, otherNotes)
	t.ended.moves = slices.Grow(t.ended.moves, len(o.aside))
	t.ended.sans = slices.Grow(t.ended.sans, len(o.aside))
}

// Supply makes notes of the tokens that are no moves of the main line. It is a [pgn.Supplier].
func (o *Original) Supply() ([]pgn.Note, []rules.PackedSAN) {
	t := &o.tree
	t.open.cutTo(lineStart{})
	if len(o.aside) == 0 {
		notes := slices.Grow(t.open.notes, len(o.Tokens)-len(o.moves))
		pairs := fillPairs(notes[:cap(notes)], o.Tokens, o.Text)
		t.open.notes, _, _ = o.appendNotes(notes[:pairs], o.Tokens[2*pairs:], pairs)
		return t.open.notes, o.spelt()
	}
	t.ended.cutTo(lineStart{})
	t.lines = t.lines[:0]
	if len(o.Tokens) >= hugeGame {
		t.reserve(o)
	}
	tokens, sans, aside := o.Tokens, o.sans, o.aside
	for played := 0; ; tokens = tokens[1:] {
		before := played
		t.open.notes, tokens, played = o.appendNotes(t.open.notes, tokens, played)
		count := played - before
		t.open.sans = append(t.open.sans, sans[:count]...)
		sans = sans[count:]
		if len(t.starts) > 0 {
			t.open.moves = append(t.open.moves, aside[:count]...)
			aside = aside[count:]
		}
		switch {
		case len(tokens) == 0:
			return t.open.notes, t.open.sans
		case tokens[0].Kind == pgn.Open:
			t.starts = append(t.starts, lineStart{len(t.open.moves), len(t.open.sans), len(t.open.notes)})
			played = 0
		case tokens[0].Kind == pgn.Close:
			played = t.endVariation()
		}
	}
}

// EndsWithMove is part of [pgn.Supplier].
func (o *Original) EndsWithMove() bool {
	return len(o.Tokens) > 0 && o.Tokens[len(o.Tokens)-1].Kind == pgn.Move
}

// HasSAN is part of [pgn.Supplier].
func (*Original) HasSAN() bool { return true }

// fillPairs starts on a game as dumps have them, for as long as a comment follows each move.
// It returns how many notes it made. Inlined, it would lose its registers.
//
//go:noinline
func fillPairs(notes []pgn.Note, tokens []pgn.Token, text []byte) int {
	notes = notes[:min(len(notes), len(tokens)/2)]
	for i := range notes {
		comment := &tokens[2*i+1]
		start, end := comment.Offset(), comment.Offset()+int(comment.Value)
		if tokens[2*i].Kind != pgn.Move || comment.Kind != pgn.Comment || !comment.IsInText() {
			return i
		}
		note := &notes[i]
		note.Kind, note.Glyph, note.After = pgn.CommentNote, 0, i+1
		note.Comment, note.Variation = text[start:end:end], nil
	}
	return len(notes)
}

// appendNotes appends the comments and glyphs up to the next parenthesis or number, in a line that has
// played so many moves. It returns the tokens from there on, and how many moves the line has then.
func (o *Original) appendNotes(notes []pgn.Note, tokens []pgn.Token, played int) ([]pgn.Note, []pgn.Token, int) {
	for i := range tokens {
		switch token := &tokens[i]; token.Kind {
		case pgn.Move:
			played++
		case pgn.Comment:
			notes = append(notes, pgn.Note{Kind: pgn.CommentNote, After: played, Comment: slices.Clip(o.TokenText(*token))})
		case pgn.Glyph:
			notes = append(notes, pgn.Note{Kind: pgn.GlyphNote, After: played, Glyph: uint16(token.Value)})
		default:
			return notes, tokens[i:], played
		}
	}
	return notes, nil, played
}

// endVariation makes the innermost open line a note of the one around it, and returns how many moves that has.
func (t *tree) endVariation() (played int) {
	start := t.starts[len(t.starts)-1]
	t.starts = t.starts[:len(t.starts)-1]
	t.lines = append(t.lines, pgn.Line{})
	variation := &t.lines[len(t.lines)-1]
	variation.Set(
		keepIn(&t.ended.moves, t.open.moves[start.moves:]),
		keepIn(&t.ended.sans, t.open.sans[start.sans:]),
		keepIn(&t.ended.notes, t.open.notes[start.notes:]),
	)
	t.open.cutTo(start)
	played = len(t.open.sans)
	if len(t.starts) > 0 {
		played -= t.starts[len(t.starts)-1].sans
	}
	t.open.notes = append(t.open.notes, pgn.Note{Kind: pgn.VariationNote, After: played, Variation: variation})
	return played
}

// keepIn copies values to the end of a store. The copy has no spare room, so adding to it harms no neighbour.
func keepIn[T any](store *[]T, values []T) []T {
	*store = append(*store, values...)
	return slices.Clip((*store)[len(*store)-len(values):])
}
