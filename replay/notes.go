package replay

import (
	"bytes"
	"time"

	"github.com/pgntool/pgntool/rules"
)

// Note is a set of the kinds of data that programs write into comments. Kinds combine with |.
type Note uint32

// The kinds of note.
const (
	// ClockNote is the time left, [%clk].
	ClockNote Note = 1 << iota
	// SpentNote is the time that a move took, [%emt].
	SpentNote
	// TimingNote is the other commands about time: [%egt], [%mct] and [%timestamp].
	TimingNote
	// EvalNote is [%eval].
	EvalNote
	// ProfileNote is ChessBase's [%evp], which holds a whole game's evaluations.
	ProfileNote
	// EngineNote is what a match between engines writes at the start of a comment:
	// "+0.31/18 0.57s" in cutechess and fastchess, and "d=24, wv=0.31," in TCEC.
	EngineNote
)

// Eval is an evaluation, from White's view. The zero Eval is none.
type Eval struct {
	Kind  EvalKind
	Value int
	// Depth is how many plies the engine searched, or 0 if that is not written.
	Depth int
}

// EvalKind says what an evaluation's Value means.
type EvalKind uint8

// The kinds of evaluation.
const (
	NoEval     EvalKind = iota
	Centipawns          // Value is in hundredths of a pawn
	MateIn              // Value is the moves to mate, negative if Black mates
	Mating              // a mate at an unknown distance; Value is 1 if White mates, else -1
)

// notes is what a ply's comments say. The first readable value of each kind counts.
type notes struct {
	clock, spent time.Duration
	eval         Eval
	read, failed Note
}

// Clock is the time that the mover has left after the move.
func (p *Ply) Clock() (left time.Duration, known bool) {
	n := p.readNotes()
	return n.clock, n.read&ClockNote != 0
}

// Spent is the time that the move took, where a comment says so.
func (p *Ply) Spent() (spent time.Duration, known bool) {
	n := p.readNotes()
	return n.spent, n.read&SpentNote != 0
}

// Eval is the evaluation in the move's comments.
func (p *Ply) Eval() Eval { return p.readNotes().eval }

// Unreadable is those of the clock, the time spent and the evaluation that are
// written in the move's comments, but in no form that can be read.
func (p *Ply) Unreadable() Note {
	n := p.readNotes()
	return n.failed &^ n.read
}

func (p *Ply) readNotes() *notes {
	if p.notesOf != p.Index {
		p.notes = notes{}
		p.notesOf = p.Index
		for comment := range p.Comments() {
			p.notes.takeComment(comment, p.Side())
		}
	}
	return &p.notes
}

func (n *notes) takeComment(comment []byte, mover rules.Color) {
	for c := nextCommand(comment, 0); c.kind != 0; c = nextCommand(comment, c.end) {
		n.take(c)
	}
	if engine, size := readEngineNote(comment, mover); size > 0 {
		n.add(&engine)
	}
}

// take reads a command, and reports whether it gave a value.
func (n *notes) take(c command) (ok bool) {
	if n.read&c.kind != 0 {
		return false
	}
	switch c.kind {
	case ClockNote:
		n.clock, ok = parseClock(c.argument)
	case SpentNote:
		n.spent, ok = parseTime(c.argument, 1)
	case EvalNote:
		n.eval, ok = parseEval(c.argument)
	default:
		return false
	}
	n.record(c.kind, ok)
	return ok
}

func (n *notes) record(kind Note, readable bool) {
	if readable {
		n.read |= kind
	} else {
		n.failed |= kind
	}
}

// add takes the values that n lacks.
func (n *notes) add(other *notes) {
	if n.read&ClockNote == 0 {
		n.clock = other.clock
	}
	if n.read&SpentNote == 0 {
		n.spent = other.spent
	}
	if n.read&EvalNote == 0 {
		n.eval = other.eval
	}
	n.read |= other.read
	n.failed |= other.failed
}

// AppendComments appends the move's comments with single spaces between their words,
// less the [%clk] and [%eval] commands whose numbers [Ply.Clock] and [Ply.Eval] return.
func (p *Ply) AppendComments(dst []byte) []byte {
	start := len(dst)
	var n notes
	for comment := range p.Comments() {
		copied := 0
		for c := nextCommand(comment, 0); c.kind != 0; c = nextCommand(comment, c.end) {
			if n.take(c) && (c.kind == ClockNote || c.kind == EvalNote && n.eval.Kind != Mating) {
				dst = appendSpaced(dst, start, comment[copied:c.start])
				copied = c.end
			}
		}
		dst = appendSpaced(dst, start, comment[copied:])
	}
	return dst
}

// appendSpaced appends the words of text to those that dst holds from start on.
func appendSpaced(dst []byte, start int, text []byte) []byte {
	for word := range bytes.FieldsFuncSeq(text, func(c rune) bool { return c <= ' ' }) {
		if len(dst) > start {
			dst = append(dst, ' ')
		}
		dst = append(dst, word...)
	}
	return dst
}

// ReadClock is the time left that one comment gives, in any form that [Ply.Clock] reads.
// It serves a game that has been scanned but not replayed.
func ReadClock(comment []byte) (left time.Duration, known bool) {
	var n notes
	n.takeComment(comment, rules.White) // the mover matters only to an evaluation
	return n.clock, n.read&ClockNote != 0
}

// AppendWithout appends a comment less its notes of some kinds, and reports whether it had any.
func AppendWithout(dst, comment []byte, kinds Note) (_ []byte, changed bool) {
	copied := 0
	if kinds&EngineNote != 0 {
		_, copied = readEngineNote(comment, rules.White)
	}
	for c := nextCommand(comment, copied); c.kind != 0; c = nextCommand(comment, c.end) {
		if c.kind&kinds != 0 {
			// The space keeps the words on either side apart.
			dst = append(append(dst, comment[copied:c.start]...), ' ')
			copied = c.end
		}
	}
	return append(dst, comment[copied:]...), copied > 0
}
