package clean

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/reference"
	"github.com/pgntool/pgntool/replay"
)

const noveltyGlyph = 146

// noveltyMarker is one goroutine's memory for --add novelty.
type noveltyMarker struct {
	view reference.View
	ply  replay.Ply
}

// mark gives the game's novelty its glyph, unless it has that already.
func (n *noveltyMarker) mark(g *replay.Game, set *reference.Set) {
	n.view.Set = set
	index, found := n.view.Novelty(g.Start, g.Moves)
	if !found {
		return
	}
	n.ply.Reset(g)
	n.ply.Seek(index)
	for glyph := range n.ply.Glyphs() {
		if glyph == noveltyGlyph {
			return
		}
	}
	_ = n.ply.AddGlyph(noveltyGlyph) // it refuses only numbers that are no glyph
}
