package replay

import (
	"slices"
	"time"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/comment"
	"github.com/pgntool/pgntool/pgn/producer"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

// gameHabits is what a [Ply] has worked out of its whole game, each part when it was first needed.
type gameHabits struct {
	dialect               comment.Dialect
	timing                timing
	hasDialect, hasTiming bool
}

// Dialect is how the game's comments are to be read, by its producer and by what they show.
func (g *Game) Dialect() comment.Dialect {
	p := producer.Of(g)
	return comment.Dialect{
		Producer:       *p,
		UnsignedScores: p.MayBeAnyProgram() && g.anyComment(comment.HasUnsignedScore),
		FalseClocks:    p.Has(producer.FalseDailyClocks) && g.hasFalseClocks(),
	}
}

// hasFalseClocks knows the daily games in which Chess.com writes zero, or a tenth of the time
// spent, for the time left. No clock of theirs shows more than a tenth of the time for a move.
func (g *Game) hasFalseClocks() bool {
	control := tag.TimeControlOf(g)
	if !control.PerMove {
		return false
	}
	hasClock := false
	hasLongClock := g.anyComment(func(text []byte) bool {
		left, known := clockIn(text)
		hasClock = hasClock || known
		return known && left > control.Base/10
	})
	return hasClock && !hasLongClock
}

// anyComment looks at the main line.
func (g *Game) anyComment(holds func(text []byte) bool) bool {
	notes := g.Notes()
	for i := range notes {
		if notes[i].Kind == pgn.CommentNote && holds(notes[i].Comment) {
			return true
		}
	}
	return false
}

// TimeControl is [tag.TimeControlOf], settled by the game's comments where the tags leave it open.
func (g *Game) TimeControl() tag.TimeControl {
	control := tag.TimeControlOf(g)
	if !control.NeedsMoves {
		return control
	}
	for _, note := range g.Notes() {
		if left, known := clockIn(note.Comment); known {
			control = control.WithFirstClock(left, note.After <= 2)
			break
		}
	}
	return control.Settled(func() bool { return g.anyComment(new(comment.Dialect).IsEngines) })
}

func clockIn(text []byte) (left time.Duration, known bool) {
	var v comment.Values
	v.Read(text, rules.White, new(comment.Dialect)) // the mover matters only to an evaluation
	return v.Clock, v.Known&comment.Clock != 0
}

// Cause is what the game states of its end: in its Termination tag, or else in a comment after its last move.
func (g *Game) Cause() tag.Cause {
	tagged, isSettled := TaggedCause(&g.Game)
	if isSettled {
		return tagged
	}
	for _, note := range slices.Backward(g.ClosingNotes()) {
		if cause := comment.CauseIn(note.Comment); cause != (tag.Cause{}) {
			return cause
		}
	}
	return tagged
}

// TaggedCause is what a game's tags state of its end. Unless that settles it, a closing comment may say more.
func TaggedCause(g *pgn.Game) (_ tag.Cause, isSettled bool) {
	switch tagged := tag.CauseOf(g); tagged {
	case tag.Cause{}:
		return tagged, false
	case tag.Cause{Termination: tag.NormalTermination}:
		return tagged, producer.Of(g).Has(producer.StatesCauses)
	default:
		return tagged, true
	}
}
