package job

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

// leftOut is games as they came, for the files that keep what the output lacks.
type leftOut struct{ rejects, duplicates, unmatched Text }

func (l *leftOut) add(j *Job, g *batch.Game) {
	switch {
	case j.Rejects != nil && (g.Fate == batch.Rejected || g.Fate == batch.Kept && wasAltered(g)):
		l.rejects = AppendRaw(l.rejects, g.Whole())
	case j.Duplicates != nil && g.Fate == batch.Duplicate:
		l.duplicates = AppendRaw(l.duplicates, g)
	case j.Unmatched != nil && g.Fate == batch.Filtered:
		l.unmatched = AppendRaw(l.unmatched, g)
	}
}

// wasAltered reports whether a kept game's moves are no longer those of its text.
func wasAltered(g *batch.Game) bool {
	return slices.ContainsFunc(g.Diagnostics, func(d replay.Diagnostic) bool { return d.Kind == pgn.Salvaged || d.Kind == pgn.Mended })
}

func (l *leftOut) write(j *Job) error {
	if err := l.rejects.Drain(j.Rejects); err != nil {
		return err
	}
	if err := l.unmatched.Drain(j.Unmatched); err != nil {
		return err
	}
	return l.duplicates.Drain(j.Duplicates)
}

// AppendRaw appends a game as it came, and a blank line in its own style. One that came as no text is written out.
func AppendRaw(dst []byte, g *batch.Game) []byte {
	if g.Raw == nil {
		return pgn.Format{}.Append(dst, &cmp.Or(g.Unabridged(), &g.Game).Game)
	}
	dst = append(dst, g.Raw...)
	if g.Piece { // the last piece has the white space that followed the game
		return dst
	}
	switch i := bytes.IndexAny(g.Raw, "\r\n"); {
	case i < 0 || g.Raw[i] == '\n':
		return append(dst, "\n\n"...)
	case bytes.HasPrefix(g.Raw[i:], []byte("\r\n")):
		return append(dst, "\r\n\r\n"...)
	}
	return append(dst, "\r\r"...)
}
