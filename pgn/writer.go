package pgn

import (
	"strconv"

	"github.com/pgntool/pgntool/rules"
)

// writer writes the movetext of one game.
type writer struct {
	Format
	game  *Game
	lines lineWriter
	// interrupted is set if the next move needs its number even when it is Black's.
	interrupted bool
	positions   *positions // nil unless they are written

	pieceSize int
	stopped   bool
}

// passer takes the pieces of a huge text. As a field of the writer it would be allocated for each game.
type passer func(piece []byte) bool

func (w *writer) appendMovetext(dst []byte, pass passer) []byte {
	const standardWidth, endless = 79, 1 << 40
	w.lines = lineWriter{out: dst, line: len(dst), width: w.Width}
	if w.Width == 0 {
		w.lines.width = standardWidth
	} else if w.Width < 0 {
		w.lines.width = endless
	}
	if w.Positions {
		w.positions = &positions{after: w.game.Board()}
	}
	w.interrupted = true
	w.addLine(&w.game.Line, w.game.Start.Ply(), pass)
	if !w.NoResult {
		start := w.lines.begin()
		w.lines.out = append(w.lines.out, w.game.Result.String()...)
		w.lines.end(start)
	}
	return w.lines.out
}

// addLine writes a line that starts after so many plies of chess.
func (w *writer) addLine(l *Line, firstPly int, pass passer) {
	notes := l.Notes()
	if !l.knowsSAN() {
		w.game.spellAll(w.game.Board())
	}
	isPlain := w.Language == nil && w.Notation == SAN && !w.NoChecks && !w.Positions
	for played := 0; !w.stopped; {
		for ; len(notes) > 0 && notes[0].After <= played; notes = notes[1:] {
			w.addNote(&notes[0], firstPly+played, played > 0, pass)
		}
		if played == len(l.Moves) {
			return
		}
		if isPlain {
			if moves, clocks := w.addUsual(l.sans, notes, played, firstPly+played); moves > 0 {
				played += moves
				notes = notes[clocks:]
				continue
			}
		}
		w.addMove(l.Moves[played], l.sans[played], firstPly+played)
		played++
		if w.Positions {
			notes = w.addPosition(l.Moves[played-1], notes, played)
			w.stopped = len(w.lines.out) >= w.pieceSize && !pass(w.lines.take())
		}
	}
}

func (w *writer) addMove(m rules.Move, san rules.PackedSAN, ply int) {
	start := w.lines.begin()
	if (ply&1 == 0 || w.interrupted) && !w.NoNumbers {
		w.lines.out = appendNumber(w.lines.out, ply)
	}
	w.addSpelt(w.spell(m, san))
	w.lines.end(start)
	w.interrupted = false
}

// addNote writes a note that stands after so many plies of chess.
func (w *writer) addNote(note *Note, ply int, followsMove bool, pass passer) {
	switch {
	case note.Kind == CommentNote:
		w.addComment(note.Comment)
	case note.Kind == GlyphNote:
		w.addGlyph(note.Glyph)
	case followsMove:
		w.lines.opening++
		w.interrupted = true
		w.positions.enterVariation()
		w.addLine(note.Variation, ply-1, pass)
		w.positions.leaveVariation()
		w.lines.closeVariation()
		w.interrupted = true
	}
}

func (w *writer) addComment(text []byte) {
	w.lines.comment(text)
	w.interrupted = true
}

func (w *writer) addGlyph(number uint16) {
	start := w.lines.begin()
	w.lines.out = strconv.AppendUint(append(w.lines.out, '$'), uint64(number), 10)
	w.lines.end(start)
}

// numberTable holds "1. ", "1... " and so on, packed like moves, by ply.
var numberTable = func() (table [512]rules.PackedSAN) {
	for ply := range table {
		var buffer [8]byte
		table[ply] = rules.PackSAN(appendLongNumber(buffer[:0], ply))
	}
	return table
}()

func appendNumber(dst []byte, ply int) []byte {
	if uint(ply) < uint(len(numberTable)) {
		return numberTable[ply].Append(dst)
	}
	return appendLongNumber(dst, ply)
}

func appendLongNumber(dst []byte, ply int) []byte {
	return append(strconv.AppendInt(dst, int64(ply/2+1), 10), [2]string{". ", "... "}[ply&1]...)
}
