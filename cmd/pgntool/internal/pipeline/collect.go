package pipeline

import (
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/input"
	"github.com/pgntool/pgntool/pgn"
)

// collector takes finished tasks in order: it numbers their notes and writes their bytes.
type collector struct {
	*Job
	totals Totals

	source *input.Source
	games  int64
	lines  int
	prose  bool
	// gap is the game after which dropped text was last reported, so that one stretch gives one warning.
	gap int64
	// leading is the warning about text before the first game. It waits, since there may be no game.
	leading    []Note
	swallowing bool
	// muted is set while the overflow of a game that was filtered goes by.
	muted bool
	last  byte // of the output
}

func (c *collector) take(t *task) error {
	if t.err != nil {
		return t.err
	}
	separator := ""
	if t.block.Source != c.source {
		c.source, c.games, c.lines, c.prose, c.gap, c.leading, c.swallowing = t.block.Source, 0, 0, false, -1, nil, false
		if c.KeepGaps && c.last != 0 && c.last != '\n' && c.last != '\r' {
			separator = "\n\n"
		}
	}
	notes := c.number(t)
	c.totals.merge(&t.totals)
	c.games, c.lines, c.prose = c.games+t.totals.Read, c.lines+t.lines, c.prose || t.prose
	c.totals.Truncated = c.totals.Truncated || t.block.State == pgn.Truncated
	if t.block.State >= pgn.Ended && c.games == 0 && !t.limited {
		if !c.prose || c.source.Head != nil || t.block.State == pgn.Truncated {
			notes = c.reportGap(notes, c.leading...)
		} else if !c.source.Member {
			return c.source.NotPGN()
		} else {
			c.Feed.Skip(c.source.NotPGN())
			return nil
		}
	}
	if err := c.write(t, separator); err != nil {
		return err
	}
	if len(notes) > 0 && c.OnNotes != nil {
		if err := c.OnNotes(notes); err != nil {
			return err
		}
	}
	if t.limited {
		if c.KeepGaps && c.last != 0 { // the last game's line end lies beyond the limit
			if _, err := io.WriteString(c.Output, "\n"); err != nil {
				return err
			}
		}
		return errLimit
	}
	return nil
}

// number makes a task's notes count from the start of their source.
func (c *collector) number(t *task) (notes []Note) {
	for _, n := range t.notes {
		n.File, n.Game, n.Line, n.Offset = c.source.Name, n.Game+c.games, n.Line+c.lines, n.Offset+c.source.Offset
		switch {
		case n.isGap && n.Game == c.gap:
		case n.isGap && n.Game == 0:
			c.gap, n.Game = 0, 1
			c.leading = []Note{n}
		default:
			if notes, c.leading = c.reportGap(notes, c.leading...), nil; n.isGap {
				c.gap, notes = n.Game, c.reportGap(notes, n)
			} else {
				notes = append(notes, n)
			}
		}
	}
	if t.totals.Read > 0 {
		notes, c.leading = c.reportGap(notes, c.leading...), nil
	}
	return notes
}

func (c *collector) reportGap(notes []Note, gaps ...Note) []Note {
	if c.totals.Warnings[pgn.RepairedStructure] += int64(len(gaps)); c.Warnings {
		return append(notes, gaps...)
	}
	return notes
}

func (c *collector) write(t *task, separator string) error {
	output := t.output
	if c.swallowing {
		output = output[t.blank:]
	}
	if t.eventful {
		c.swallowing = t.swallows
	}
	rejects := t.rejects
	if c.muted {
		rejects = rejects[t.overflow:]
	}
	if t.oversized {
		c.muted = !t.oversizedRejected
	}
	for _, part := range []struct {
		to   io.Writer
		data []byte
	}{{c.Output, []byte(separator)}, {c.Output, output}, {c.Rejects, rejects}, {c.Duplicates, t.duplicates}} {
		if part.to != nil && len(part.data) > 0 {
			if _, err := part.to.Write(part.data); err != nil {
				return err
			}
		}
	}
	if len(output) > 0 {
		c.last = output[len(output)-1]
	} else if separator != "" {
		c.last = '\n'
	}
	return nil
}
