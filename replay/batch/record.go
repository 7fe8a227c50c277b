package batch

import (
	"fmt"

	"github.com/pgntool/pgntool/pgn"
)

// record counts a game whose fate is final, and makes its notes.
func (r *reader) record(g *Game) {
	t := r.task
	r.recordGap(&g.Gap)
	if g.Fate == NoGame {
		return
	}
	t.totals.Read++
	switch g.Fate {
	case Filtered:
		t.totals.Filtered++
	case Duplicate:
		t.totals.Duplicates++
	case Rejected:
		r.recordRejected(g)
	default:
		r.recordKept(g)
	}
	if r.chunk.Overflows && len(g.Raw) > len(r.chunk.Text)/2 {
		r.recordOversized(g)
	}
}

func (r *reader) recordGap(gap *pgn.Gap) {
	t := r.task
	t.prose = t.prose || gap.Prose
	if gap.Dropped == "" || r.KeepGaps {
		return
	}
	place := gap.Place
	place.Line += t.lines
	n := newNote(SeverityWarning, pgn.RepairedStructure, place, fmt.Sprintf("text outside any game is dropped: %q", gap.Dropped))
	n.isGap = true
	t.addNote(n)
}

func (r *reader) recordRejected(g *Game) {
	t := r.task
	fault := g.Fault()
	t.totals.Rejected++
	addCount(&t.totals.Errors, fault.Kind, 1)
	if t.totals.Suggestion == nil {
		t.totals.Suggestion = fault.Suggestion()
	}
	if r.Notes != nil {
		n := noteOf(&g.Game, fault, SeverityError, r.locate(g, fault.Offset))
		if r.mayCorrect(g) {
			n.rejected = g.Clone()
		}
		t.addNote(n)
	}
}

func (r *reader) recordKept(g *Game) {
	t := r.task
	t.totals.Kept++
	t.totals.addLanguage(g.Language, 1)
	if len(g.Diagnostics) > 0 {
		t.totals.Repaired++
	}
	for i := range g.Diagnostics {
		d := &g.Diagnostics[i]
		addCount(&t.totals.Warnings, d.Kind, 1)
		if r.Warnings {
			t.addNote(noteOf(&g.Game, d, SeverityWarning, r.locate(g, d.Offset)))
		}
	}
}

// recordOversized makes the game that fills a chunk, and goes on after it, the first of its pieces.
func (r *reader) recordOversized(g *Game) {
	r.task.oversized = g.Fate
	if g.Fate == Rejected || g.Fate == Filtered {
		g.Piece = true
		g.Raw = r.chunk.Text[r.locate(g, 0).Offset-r.chunk.Offset:]
	}
}

func (t *task) addNote(n Note) {
	n.Game = t.totals.Read
	t.notes = append(t.notes, n)
}
