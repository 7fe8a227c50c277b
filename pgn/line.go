package pgn

import (
	"iter"
	"slices"

	"github.com/pgntool/pgntool/rules"
)

// Line is a row of moves, with the notes that stand between them. A game's main line is one, and so is each variation.
type Line struct {
	// Moves may be filled in while the line is new. After that, change them only through [Line.Set], or the SAN goes stale.
	Moves []rules.Move

	sans     []rules.PackedSAN // those of Moves, if there are as many
	notes    []Note
	supplier Supplier
	checks   int // one more than the number of moves that give check, if that is known without the SAN
}

// Note is a comment, a glyph or a variation.
type Note struct {
	Kind NoteKind
	// Glyph is the number of a glyph, such as 1 for "!".
	Glyph uint16
	// After is how many moves of its line stand before the note. A variation replaces the last of them.
	After int
	// Comment is a comment's text without its braces, as it was written.
	Comment   []byte
	Variation *Line
}

// NoteKind tells what a note is.
type NoteKind uint8

// The kinds of note.
const (
	CommentNote NoteKind = iota
	GlyphNote
	VariationNote
)

// Supplier holds a line's notes back until someone asks for them, so that they cost most jobs nothing.
type Supplier interface {
	// Supply returns the notes, and the SAN of the line's own moves if it has that.
	Supply() ([]Note, []rules.PackedSAN)
	// EndsWithMove is true only if no note follows the last move.
	EndsWithMove() bool
	// HasSAN is false if Supply never returns any.
	HasSAN() bool
}

// Set gives the line other moves and notes. sans is their canonical SAN, or else empty, and
// its capacity is then room to write that in. Nothing is copied.
func (l *Line) Set(moves []rules.Move, sans []rules.PackedSAN, notes []Note) {
	*l = Line{Moves: moves, sans: sans, notes: notes}
}

// Defer is as Set, but leaves the notes to a supplier.
func (l *Line) Defer(moves []rules.Move, sans []rules.PackedSAN, notes Supplier) {
	*l = Line{Moves: moves, sans: sans, supplier: notes}
}

// Notes is the line's own notes, in their order. They may be edited in place.
func (l *Line) Notes() []Note {
	if l.supplier != nil {
		l.takeSupply()
	}
	return l.notes
}

// ClosingNotes is the notes after the last move. Where there are none, it spares a supplier its work.
func (l *Line) ClosingNotes() []Note {
	if l.supplier != nil && l.supplier.EndsWithMove() {
		return nil
	}
	notes := l.Notes()
	first := len(notes)
	for first > 0 && notes[first-1].After == len(l.Moves) {
		first--
	}
	return notes[first:]
}

func (l *Line) takeSupply() {
	notes, sans := l.supplier.Supply()
	if sans != nil {
		l.sans = sans
	}
	l.notes, l.supplier = notes, nil
}

// SetNotes replaces the line's notes, which must be in the order of [Note.After].
func (l *Line) SetNotes(notes []Note) {
	if l.supplier != nil && l.supplier.HasSAN() {
		l.takeSupply()
	}
	l.notes, l.supplier = notes, nil
}

// AllNotes yields the notes of the line and of its variations, in the order of the text.
func (l *Line) AllNotes() iter.Seq[*Note] {
	return func(yield func(*Note) bool) { l.eachNote(yield) }
}

func (l *Line) eachNote(yield func(*Note) bool) bool {
	notes := l.Notes()
	for i := range notes {
		if note := &notes[i]; !yield(note) || note.Kind == VariationNote && !note.Variation.eachNote(yield) {
			return false
		}
	}
	return true
}

func (l *Line) has(kind NoteKind) bool {
	return slices.ContainsFunc(l.Notes(), func(note Note) bool { return note.Kind == kind })
}

// SANFrom is the moves in canonical English SAN, given the position before the first.
func (l *Line) SANFrom(start *rules.Position) []rules.PackedSAN {
	if !l.knowsSAN() {
		l.spell(*start)
	}
	return l.sans
}

func (l *Line) knowsSAN() bool {
	if len(l.sans) != len(l.Moves) && l.supplier != nil && l.supplier.HasSAN() {
		l.takeSupply()
	}
	return len(l.sans) == len(l.Moves)
}

func (l *Line) spell(board rules.Position) {
	if len(l.sans) > 0 { // it is stale, and may be another line's too
		l.sans = nil
	}
	l.sans = board.PlayWriting(l.sans, l.Moves)
}

// SetChecks says how many of the moves give check, which spares [Game.Checks] the SAN.
func (l *Line) SetChecks(count int) { l.checks = count + 1 }

// spellAll writes the SAN that the line and its variations lack.
func (l *Line) spellAll(board rules.Position) {
	l.SANFrom(&board)
	played := 0
	for _, note := range l.Notes() {
		if note.Kind == VariationNote && note.After > 0 && note.After <= len(l.Moves) {
			board.PlayAll(l.Moves[played : note.After-1])
			played = note.After - 1
			note.Variation.spellAll(board)
		}
	}
}

func (l *Line) clone() Line {
	notes := slices.Clone(l.Notes())
	for i := range notes {
		note := &notes[i]
		note.Comment = slices.Clone(note.Comment)
		if note.Kind == VariationNote {
			note.Variation = new(note.Variation.clone())
		}
	}
	return Line{Moves: slices.Clone(l.Moves), sans: slices.Clone(l.sans), notes: notes}
}
