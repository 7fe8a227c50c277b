package replay

import (
	"iter"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// Lines yields a game without variations for each end of a line of play: the main line,
// and then the others in the order of the text. Each has the tags, and the comments and
// glyphs on its way. All but the first have the result "*".
//
// Each game may be edited, and is valid until the next; [Game.Clone] keeps it. They are made
// in the memory of buffer, which must not be g. It may be nil, at the cost of allocating.
func (g *Game) Lines(buffer *Game) iter.Seq[*Game] {
	if buffer == nil {
		buffer = new(Game)
	}
	return g.LinesIn(func() *Game { return buffer })
}

// LinesIn is as [Game.Lines], but asks for a buffer for each line. A line is valid for as long as its buffer and g are.
func (g *Game) LinesIn(buffer func() *Game) iter.Seq[*Game] {
	return func(yield func(*Game) bool) {
		w := lineWalk{game: g, buffer: buffer}
		w.follow(&g.Line, g.Board(), yield)
	}
}

// lineWalk keeps the way from a game's start to the variation that it is in.
type lineWalk struct {
	game   *Game
	buffer func() *Game
	moves  []rules.Move
	sans   []rules.PackedSAN
	notes  []pgn.Note
}

// follow yields a line, and then those that branch off it. It reports whether to go on.
func (w *lineWalk) follow(l *pgn.Line, board rules.Position, yield func(*Game) bool) bool {
	start, startNotes := len(w.moves), len(w.notes)
	sans := l.SANFrom(&board)
	w.extend(l, sans, 0, len(l.Moves), l.Notes())
	if !yield(w.build(l, board)) {
		return false
	}
	w.moves, w.sans, w.notes = w.moves[:start], w.sans[:start], w.notes[:startNotes]
	played, rest := 0, l.Notes()
	for _, note := range l.Notes() {
		if note.Kind != pgn.VariationNote || note.After < 1 || note.After > len(l.Moves) {
			continue
		}
		rest = w.extend(l, sans, played, note.After-1, rest)
		board.PlayAll(l.Moves[played : note.After-1])
		played = note.After - 1
		if !w.follow(note.Variation, board, yield) {
			return false
		}
	}
	w.moves, w.sans, w.notes = w.moves[:start], w.sans[:start], w.notes[:startNotes]
	return true
}

// extend adds some of a line's moves to the way, with their comments and glyphs, and returns the later notes.
// What leads the game holds for every line. The glyphs that lead a variation go after its first move,
// since before it they would judge the move before.
func (w *lineWalk) extend(l *pgn.Line, sans []rules.PackedSAN, from, to int, notes []pgn.Note) []pgn.Note {
	isMain, shift := l == &w.game.Line, len(w.moves)-from
	if to == 0 && !isMain {
		return notes
	}
	var leadingGlyphs []pgn.Note
	for ; len(notes) > 0 && notes[0].After == 0; notes = notes[1:] {
		note := notes[0]
		note.After = shift
		if note.Kind == pgn.GlyphNote && !isMain {
			note.After++
			leadingGlyphs = append(leadingGlyphs, note)
		} else {
			w.notes = append(w.notes, note)
		}
	}
	w.notes = append(w.notes, leadingGlyphs...)
	for ; len(notes) > 0 && notes[0].After <= to; notes = notes[1:] {
		if note := notes[0]; note.Kind != pgn.VariationNote {
			note.After += shift
			w.notes = append(w.notes, note)
		}
	}
	w.moves = append(w.moves, l.Moves[from:to]...)
	w.sans = append(w.sans, sans[from:to]...)
	return notes
}

// build makes a game of the way, which ends with a line that starts on a board.
func (w *lineWalk) build(l *pgn.Line, board rules.Position) *Game {
	line := w.buffer()
	line.borrow(w.game)
	line.judged().CopyLine(w.moves, w.sans, w.notes)
	line.Final = board
	line.Final.PlayAll(l.Moves)
	if l != &w.game.Line {
		line.Result = pgn.Unfinished
		line.updateTag("Result", []byte(line.Result.String()))
		line.updateEndTags()
		line.Diagnostics = slices.DeleteFunc(line.Diagnostics, func(d Diagnostic) bool { return d.Kind == pgn.ResultConflict })
	}
	return line
}
