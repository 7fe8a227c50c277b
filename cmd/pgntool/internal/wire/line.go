package wire

import (
	"encoding/binary"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// AppendLine appends a line's moves and notes.
func AppendLine(dst []byte, l *pgn.Line, appendComment func(dst, text []byte) []byte) []byte {
	dst = binary.AppendUvarint(dst, uint64(len(l.Moves)))
	for _, move := range l.Moves {
		dst = binary.AppendUvarint(dst, uint64(move))
	}
	dst = binary.AppendUvarint(dst, uint64(len(l.Notes())))
	for _, note := range l.Notes() {
		dst = binary.AppendUvarint(append(dst, byte(note.Kind)), uint64(note.After))
		switch note.Kind {
		case pgn.CommentNote:
			dst = appendComment(dst, note.Comment)
		case pgn.GlyphNote:
			dst = binary.AppendUvarint(dst, uint64(note.Glyph))
		case pgn.VariationNote:
			dst = AppendLine(dst, note.Variation, appendComment)
		}
	}
	return dst
}

// Line reads what [AppendLine] has written with [AppendSized].
func (r *Reader) Line() *pgn.Line {
	l := &pgn.Line{Moves: make([]rules.Move, r.Number())}
	for i := range l.Moves {
		l.Moves[i] = rules.Move(r.Number())
	}
	notes := make([]pgn.Note, r.Number())
	for i := range notes {
		note := &notes[i]
		note.Kind = pgn.NoteKind(r.Take(1)[0])
		note.After = int(r.Number())
		switch note.Kind {
		case pgn.CommentNote:
			note.Comment = r.Sized()
		case pgn.GlyphNote:
			note.Glyph = uint16(r.Number())
		case pgn.VariationNote:
			note.Variation = r.Line()
		}
	}
	l.SetNotes(notes)
	return l
}
