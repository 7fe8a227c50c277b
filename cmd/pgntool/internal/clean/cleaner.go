package clean

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

// Cleaner writes games for one goroutine.
type Cleaner struct {
	*Options
	text   []byte
	tokens []pgn.Token
}

// NewAppender makes a cleaner with buffers of its own.
func (o *Options) NewAppender() job.Appender {
	c := &Cleaner{Options: o}
	return func(dst []byte, g *batch.Game) []byte { return c.Append(dst, &g.Game) }
}

// Append edits an accepted game, and appends it.
func (c *Cleaner) Append(dst []byte, g *replay.Game) []byte {
	c.editTags(g)
	if c.stripComments || c.stripGlyphs || c.stripCommands != 0 {
		c.strip(g)
	}
	if c.addFEN {
		c.addPositions(g)
	}
	return c.Format.Append(dst, &g.Game)
}

func (c *Cleaner) editTags(g *replay.Game) {
	if c.stripTags || len(c.KeepTags) > 0 || len(c.DropTags) > 0 {
		fen, needsVariant := g.Tag("FEN"), g.Start.IsChess960()
		if fen != nil && !needsVariant {
			// Without the tag, a shuffled array would be taken for Chess960.
			var p rules.Position
			_, err := p.SetFEN(fen, rules.Detect)
			needsVariant = err == nil && p.IsChess960()
		}
		g.Tags = slices.DeleteFunc(g.Tags, func(tag pgn.Tag) bool { return !c.keeps(tag.Name, fen != nil, needsVariant) })
	}
	if c.book != nil {
		if o := c.book.Classify(g); o != nil {
			c.text = append(append(c.text[:0], o.ECO...), o.Name...)
			g.SetTag("ECO", c.text[:len(o.ECO)])
			g.SetTag("Opening", c.text[len(o.ECO):])
		}
	}
	if c.addPlyCount {
		c.text = strconv.AppendInt(c.text[:0], int64(len(g.Moves)), 10)
		g.SetTag("PlyCount", c.text)
	}
	if c.SortTags {
		slices.SortStableFunc(g.Tags, func(a, b pgn.Tag) int { return bytes.Compare(a.Name, b.Name) })
	}
}

func (c *Cleaner) keeps(name []byte, hasFEN, needsVariant bool) bool {
	listed := func(names []string) bool {
		return slices.ContainsFunc(names, func(other string) bool { return bytes.EqualFold(name, []byte(other)) })
	}
	switch string(name) {
	case "FEN", "SetUp":
		if hasFEN {
			return true
		}
	case "Variant":
		if needsVariant {
			return true
		}
	case "Event", "Site", "Date", "Round", "White", "Black", "Result":
		return !listed(c.DropTags)
	}
	return !listed(c.DropTags) && (listed(c.KeepTags) || !c.stripTags && len(c.KeepTags) == 0)
}

func (c *Cleaner) strip(g *replay.Game) {
	kept := g.Tokens[:0]
	for _, t := range g.Tokens {
		switch {
		case t.Kind == pgn.Glyph && c.stripGlyphs, t.Kind == pgn.Comment && c.stripComments:
			continue
		case t.Kind == pgn.Comment && c.stripCommands != 0:
			var changed bool
			c.text, changed = replay.AppendWithout(c.text[:0], g.TokenText(t), c.stripCommands)
			if changed && len(bytes.TrimSpace(c.text)) == 0 {
				continue
			} else if changed {
				t = g.NewComment(c.text)
			}
		}
		kept = append(kept, t)
	}
	g.Tokens = kept
}

// addPositions puts a comment with the FEN after each move and its glyphs, unless it is there already.
func (c *Cleaner) addPositions(g *replay.Game) {
	c.tokens = c.tokens[:0]
	copied := 0
	for p := range g.AllPlies() {
		end := p.TokenIndex() + 1
		for end < len(g.Tokens) && g.Tokens[end].Kind == pgn.Glyph {
			end++
		}
		c.tokens = append(c.tokens, g.Tokens[copied:end]...)
		copied = end
		c.text = p.After().AppendFEN(c.text[:0])
		if end == len(g.Tokens) || !sameWords(c.text, g.TokenText(g.Tokens[end])) {
			c.tokens = append(c.tokens, g.NewComment(c.text))
		}
	}
	c.tokens = append(c.tokens, g.Tokens[copied:]...)
	g.Tokens, c.tokens = c.tokens, g.Tokens
}

// sameWords reports whether text is the FEN, however it was wrapped.
func sameWords(fen, text []byte) bool {
	for word := range bytes.FieldsSeq(text) {
		var first []byte
		if first, fen, _ = bytes.Cut(fen, []byte(" ")); !bytes.Equal(first, word) {
			return false
		}
	}
	return len(fen) == 0
}
