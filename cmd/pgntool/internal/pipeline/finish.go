package pipeline

import (
	"bytes"
	"fmt"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// finish counts a game whose fate is final, and renders it.
func (w *worker) finish(t *task, s *slot) {
	g := &s.game
	if w.KeepGaps {
		w.copyGap(t, s)
	} else if g.Gap.Dropped != "" {
		n := newNote(Warning, pgn.RepairedStructure, g.Gap.Place, fmt.Sprintf("text outside any game is dropped: %q", g.Gap.Dropped))
		n.isGap = true
		t.addNote(n)
	}
	if t.prose = t.prose || g.Gap.Prose; s.fate == noGame {
		return
	}
	t.totals.Read++
	if w.chunk.Overflows {
		t.oversized, t.oversizedRejected = true, s.fate == rejected
	}
	switch s.fate {
	case filtered:
		t.totals.Filtered++
	case duplicate:
		if t.totals.Duplicates++; w.Duplicates != nil {
			t.duplicates = appendRaw(t.duplicates, g)
		}
	case rejected:
		w.reject(t, g)
	default:
		w.keep(t, g)
	}
}

func (w *worker) reject(t *task, g *replay.Game) {
	fault := g.Fault()
	t.totals.Rejected++
	t.totals.Errors[fault.Kind]++
	if t.totals.Suggestion == nil {
		t.totals.Suggestion = fault.Suggestion()
	}
	t.addNote(noteOf(g, fault, Error, w.scanner.Place(&g.Game, fault.Offset)))
	switch {
	case w.Rejects == nil:
	case w.chunk.Overflows && len(g.Raw) > len(w.chunk.Text)/2:
		t.rejects = append(t.rejects, w.chunk.Text[w.scanner.Place(&g.Game, 0).Offset-w.chunk.Offset:]...) // the rest follows as overflow
	default:
		t.rejects = appendRaw(t.rejects, g)
	}
}

func (w *worker) keep(t *task, g *replay.Game) {
	t.totals.Kept++
	t.totals.addLanguage(g.Language, 1)
	if len(g.Diagnostics) > 0 {
		t.totals.Repaired++
	}
	for i := range g.Diagnostics {
		d := &g.Diagnostics[i]
		if t.totals.Warnings[d.Kind]++; w.Warnings {
			t.addNote(noteOf(g, d, Warning, w.scanner.Place(&g.Game, d.Offset)))
		}
		if d.Kind == pgn.Salvaged && w.Rejects != nil {
			t.rejects = appendRaw(t.rejects, g)
		}
	}
	if w.handle != nil && t.err == nil {
		t.output, t.err = w.handle(t.output, g)
	}
}

func (t *task) addNote(n Note) {
	n.Game, n.Line = t.totals.Read, n.Line+t.lines
	t.notes = append(t.notes, n)
}

// appendRaw appends a game as it came, and a blank line in its own style.
func appendRaw(dst []byte, g *replay.Game) []byte {
	end := "\n\n"
	if i := bytes.IndexAny(g.Raw, "\r\n"); i >= 0 && bytes.HasPrefix(g.Raw[i:], []byte("\r\n")) {
		end = "\r\n\r\n"
	} else if i >= 0 && g.Raw[i] == '\r' {
		end = "\r\r"
	}
	return append(append(dst, g.Raw...), end...)
}

// addOverflow passes on the rest of a game that was too large to hold.
func (w *worker) addOverflow(t *task) {
	if w.Rejects != nil && (!t.oversized || t.oversizedRejected) {
		if t.rejects = append(t.rejects, w.chunk.Text[:w.chunk.Overflow]...); t.totals.Read == 0 {
			t.overflow = len(t.rejects)
		}
	}
}

// copyGap copies the text before a game. A game that is left out takes the white space after it along.
func (w *worker) copyGap(t *task, s *slot) {
	gap := s.game.Gap.Text
	rest := bytes.TrimLeft(gap, " \t\r\n")
	if t.swallows {
		gap = rest
	} else if !t.eventful {
		t.blank += len(gap) - len(rest)
	}
	t.output = append(t.output, gap...)
	if len(rest) > 0 || s.fate != noGame {
		t.eventful, t.swallows = true, s.fate != kept && s.fate != noGame
	}
}
