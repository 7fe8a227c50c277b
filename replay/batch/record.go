package batch

import (
	"fmt"

	"github.com/pgntool/pgntool/pgn"
)

// record counts a game whose fate is final, and makes its notes.
func (r *reader) record(g *Game) {
	r.task.totals.countUnseen(g.passedOver)
	r.noteGap(g)
	if g.Fate == NoGame {
		return
	}
	if g.whole != nil && g.Fate == Kept {
		g.warnOnce()
	}
	r.task.totals.count(g)
	switch g.Fate {
	case Rejected:
		r.noteFault(g)
	case Kept:
		r.noteWarnings(g)
	}
	if g.Piece {
		r.task.oversized = g.Fate
	}
}

func (r *reader) noteGap(g *Game) {
	t, gap := r.task, &g.Gap
	if gap.Dropped == "" || r.KeepGaps {
		return
	}
	place := gap.Place
	place.Line += t.lines
	n := newNote(SeverityWarning, pgn.RepairedStructure, place, fmt.Sprintf("text outside any game is dropped: %q", gap.Dropped))
	n.isGap = true
	t.addNote(n, g.index)
}

func (r *reader) noteFault(g *Game) {
	if r.Notes == nil {
		return
	}
	fault := g.Fault()
	n := noteOf(&g.Game, fault, SeverityError, r.locate(g, fault.Offset))
	if r.mayCorrect(g) {
		n.rejected = g.Clone()
	}
	r.task.addNote(n, g.index+1)
}

func (r *reader) noteWarnings(g *Game) {
	if !r.Warnings {
		return
	}
	for i := range g.Diagnostics {
		d := &g.Diagnostics[i]
		r.task.addNote(noteOf(&g.Whole().Game, d, SeverityWarning, r.locate(g, d.Offset)), g.index+1)
	}
}

func (t *task) addNote(n Note, game int64) {
	n.Game = game
	t.notes = append(t.notes, n)
}
