package pgn

import "github.com/pgntool/pgntool/rules"

// The limits of PGN that is read, and so of games that can be read back.
const (
	// MaxDepth is how deep variations may nest.
	MaxDepth = 1000
	// MaxGlyph is the largest number of a glyph.
	MaxGlyph = 9999

	maxGameSize = 16 << 20
)

// Game is what PGN records: tags, a main line with its notes, and a result. It holds no
// movetext. Its moves must be legal, which package replay sees to.
type Game struct {
	Header
	// Start is the position before the first move. The zero Position stands for the usual one.
	// Any other must be in the tags too: a variant in Variant, and a position that is not its first in FEN.
	Start rules.Position
	Line
	Result Result
	// Omitted is what the game had besides, and was read without.
	Omitted Omitted
}

// Omitted says what a reader has left out of a game on request.
type Omitted struct {
	Variations bool
	// Comments is set if those variations had any.
	Comments bool
}

// Board is a copy of the starting position, to play the moves on.
func (g *Game) Board() rules.Position {
	if g.Start.Occupied() == 0 {
		return rules.Start()
	}
	return g.Start
}

// SAN is the main line's moves in canonical English SAN. They are written on the first request, unless they were read so.
func (g *Game) SAN() []rules.PackedSAN {
	if !g.knowsSAN() {
		g.spell(g.Board())
	}
	return g.sans
}

// Checks is how many moves of the main line give check.
func (g *Game) Checks() (count int) {
	if g.checks > 0 {
		return g.checks - 1
	}
	sans := g.SAN()
	for _, san := range sans {
		count += san.Pluses()
	}
	if len(sans) > 0 && sans[len(sans)-1].Mark() == '#' && g.endsInCheck() {
		count++
	}
	return count
}

// endsInCheck is for a game whose last move wins, which in a variant needs no check.
func (g *Game) endsInCheck() bool {
	board := g.Board()
	if board.Variant().IsOrdinary() {
		return true
	}
	board.PlayAll(g.Moves)
	return board.InCheck()
}

// HasVariations reports whether the game has any, or had some that were omitted.
func (g *Game) HasVariations() bool { return g.Omitted.Variations || g.has(VariationNote) }

// HasComments reports whether any line has a comment, or had one that was omitted.
func (g *Game) HasComments() bool {
	for note := range g.AllNotes() {
		if note.Kind == CommentNote {
			return true
		}
	}
	return g.Omitted.Comments
}

// Clone is a copy that shares no memory with g or its reader, and so may be kept.
func (g *Game) Clone() *Game {
	g.spellAll(g.Board())
	clone := *g
	clone.Header = g.Header.clone()
	clone.Line = g.Line.clone()
	return &clone
}
