package clean

import (
	"bytes"
	"iter"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/settag"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/comment"
	"github.com/pgntool/pgntool/pgn/producer"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/pack"
)

// cleaner writes games for one goroutine.
type cleaner struct {
	*Options
	setter   settag.Setter
	recorder pack.Recorder
	piece    []byte
	text     []byte
	// marked holds a game's notes with its marks, and stripped the comments that have lost a part.
	marked   []pgn.Note
	stripped []byte
	dialect  comment.Dialect
	novelty  noveltyMarker
}

// pieces yields the text of a game in pieces, each with whether it ends the game.
// Nearly always there is one, but a text far larger than the input is never held whole. A piece is valid until the next.
func (c *cleaner) pieces(g *replay.Game) iter.Seq2[[]byte, bool] {
	return func(yield func([]byte, bool) bool) { c.write(g, yield) }
}

// pieceSize is how much of a game's text is held before it is passed on.
const pieceSize = 1 << 20

func (c *cleaner) write(g *replay.Game, yield func([]byte, bool) bool) {
	var goOn bool
	c.piece, goOn = c.Format.AppendInPieces(c.piece[:0], &g.Game, pieceSize, func(piece []byte) bool { return yield(piece, false) })
	if goOn {
		yield(c.piece, true)
	}
}

// record is a game's only piece, if it is packed.
func (c *cleaner) record(g *replay.Game) (_ []byte, err error) {
	c.piece, err = c.recorder.Append(c.piece[:0], g)
	return c.piece, err
}

// edit changes an accepted game as the options say.
func (c *cleaner) edit(g *replay.Game) {
	if c.stripData&comment.Engine != 0 {
		c.dialect.Producer = *producer.Of(g) // while the game has all its tags
	}
	c.editTags(g)
	if c.stripComments || c.stripGlyphs || c.stripData != 0 {
		c.stripped = c.stripped[:0]
		c.strip(&g.Line)
	}
	if c.reference != nil {
		c.novelty.mark(g, c.reference)
	}
}

func (c *cleaner) strip(l *pgn.Line) {
	kept := l.Notes()[:0]
	for _, note := range l.Notes() {
		if c.stripIn(&note) {
			kept = append(kept, note)
		}
	}
	l.SetNotes(kept)
}

// stripIn reports whether anything is left of a note.
func (c *cleaner) stripIn(note *pgn.Note) bool {
	switch {
	case note.Kind == pgn.VariationNote:
		c.strip(note.Variation)
		return true
	case note.Kind == pgn.GlyphNote:
		return !c.stripGlyphs
	case isMark(note):
		return true
	case c.stripComments || c.stripData == 0:
		return !c.stripComments
	}
	start := len(c.stripped)
	stripped, changed := c.dialect.AppendWithout(c.stripped, note.Comment, c.stripData)
	if !changed {
		return true
	}
	c.stripped = stripped
	note.Comment = stripped[start:]
	return len(bytes.TrimSpace(note.Comment)) > 0
}
