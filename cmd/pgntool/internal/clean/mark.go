package clean

import (
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// insertMarks puts {MATCH} after the moves and glyphs of some plies, whose indexes rise.
func (c *cleaner) insertMarks(g *replay.Game, plies []int) {
	c.mark = g.NewComment([]byte("MATCH"))
	var p replay.Ply
	p.Reset(g)
	for _, index := range plies {
		p.Seek(index)
		g.Tokens = slices.Insert(g.Tokens, afterGlyphs(g, &p), c.mark)
	}
}

// afterGlyphs is the index of the token after a ply's move and the glyphs that follow it.
func afterGlyphs(g *replay.Game, p *replay.Ply) int {
	end := p.TokenIndex() + 1
	for end < len(g.Tokens) && g.Tokens[end].Kind == pgn.Glyph {
		end++
	}
	return end
}
