package field

import (
	"math"
	"time"

	"github.com/pgntool/pgntool/pgn/comment"
	"github.com/pgntool/pgntool/replay"
)

// plyNotes is the numbers in one ply's comments.
type plyNotes struct {
	clock      float64
	eval       comment.Eval
	unreadable comment.Kind
}

var noNotes = plyNotes{clock: Null}

// noteWindow holds the notes of the last few plies, since some fields look back.
type noteWindow struct {
	reader replay.Ply
	notes  [4]plyNotes // by the ply's index, in a ring
	end    int         // the index after the last that was read
	start  int
	// counted is the kinds of which the game's unreadable values have been counted.
	counted comment.Kind
	// isBare is set if the game has no notes.
	isBare bool
}

// lookBack is how many plies before its own a field may ask for.
const lookBack = 2

// notesAt reads a ply's notes, and with them those that may be asked for next, so that the reader need not go back.
func (r *Row) notesAt(index int) *plyNotes {
	w := &r.notes
	if r.firstNeeds(notesFact) {
		w.reader.Reset(r.Game)
		w.start, w.end = 0, 0
		w.counted = 0
		w.isBare = len(r.Game.Notes()) == 0
	}
	if w.isBare {
		return &noNotes
	}
	if index < max(w.start, w.end-len(w.notes)) || index-lookBack > w.end {
		w.start = max(index-lookBack, 0)
		w.end = w.start
	}
	for ; w.end <= index; w.end++ {
		w.reader.Seek(w.end)
		w.notes[w.end%len(w.notes)] = plyNotes{
			clock: seconds(w.reader.Clock()), eval: w.reader.Eval(), unreadable: w.reader.Unreadable(),
		}
	}
	return &w.notes[index%len(w.notes)]
}

func seconds(d time.Duration, known bool) float64 {
	return orNull(float64(d.Milliseconds())/1000, known)
}

// need is a ply's notes, for a field that needs one kind. If that is unreadable, the
// game's unreadable notes of this kind are counted, all at once so that none counts twice.
func (r *Row) need(index int, note comment.Kind, kind valueKind) *plyNotes {
	notes := r.notesAt(index)
	if notes.unreadable&note&^r.notes.counted != 0 {
		r.notes.counted |= note
		var values int64
		for p := range r.Game.Plies() {
			if p.Unreadable()&note != 0 {
				values++
			}
		}
		r.cannotRead(kind, values)
	}
	return notes
}

func (r *Row) clockAt(index int) float64 {
	if index < 0 {
		return Null
	}
	return r.need(index, comment.Clock, clocks).clock
}

func clockBefore(r *Row) float64 {
	left := r.clockAt(r.Ply.Index - 2)
	if !math.IsNaN(left) && r.timeControl().PerMove {
		return r.timeControl().Base.Seconds() // such a clock is reset for each move
	}
	return left
}

func (r *Row) evalAt(index int) comment.Eval { return r.need(index, comment.Evaluation, evals).eval }

func (r *Row) centipawnsAt(index int) float64 {
	if index < 0 {
		return Null
	}
	eval := r.evalAt(index)
	return orNull(eval.Value, eval.Kind == comment.Centipawns)
}

func evalLoss(r *Row) float64 {
	index := r.Ply.Index
	if index < 1 {
		return Null
	}
	return orNull(comment.Loss(r.evalAt(index-1), r.evalAt(index), r.Ply.Side()))
}

func spentSeconds(r *Row) float64 {
	index := r.Ply.Index
	if r.need(index, comment.Spent, timesSpent) == &noNotes {
		return Null
	}
	r.notes.reader.Seek(index)
	spent, known := r.notes.reader.Spent()
	if !known && !math.IsNaN(r.clockAt(index)) {
		r.timeControl() // which counts it, if it is unreadable
	}
	return seconds(spent, known)
}

// anyPly reports whether some ply of the main line has something.
func anyPly(has func(r *Row, index int) bool) func(*Row) bool {
	return func(r *Row) bool {
		if len(r.Game.Notes()) == 0 {
			return false
		}
		for i := range r.Game.Moves {
			if has(r, i) {
				return true
			}
		}
		return false
	}
}
