package replay

import (
	"strconv"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// SetPart makes g the part of another game whose main line is that game's Moves[from:to],
// with the comments, glyphs and variations of those plies. The result stays. A part that
// leaves out the first plies has a FEN tag. It is valid for as long as the whole is.
// The bounds must be valid for that slice, and g must not be the whole itself.
func (g *Game) SetPart(whole *Game, from, to int) {
	g.borrow(whole)
	g.Moves = append(g.Moves, whole.Moves[from:to]...)
	g.Start.PlayAll(whole.Moves[:from])
	g.FirstPly += from
	g.Final = whole.Final
	first := 0
	if from > 0 {
		first = skipPlies(whole.Tokens, 0, from)
		g.setStartTags()
	}
	end := len(whole.Tokens)
	if to < len(whole.Moves) {
		end = skipPlies(whole.Tokens, first, to-from)
		g.Final = g.Start
		g.Final.PlayAll(g.Moves)
	}
	for _, t := range whole.Tokens[first:end] {
		g.AppendToken(t)
	}
	if len(g.Moves) < len(whole.Moves) {
		g.updateEndTags()
	}
}

// skipPlies is the index of the main line's move that follows so many others from a token on, or the end.
func skipPlies(tokens []pgn.Token, from, plies int) int {
	i := nextMove(tokens, from)
	for ; plies > 0 && i >= 0; plies-- {
		i = nextMove(tokens, i+1)
	}
	if i < 0 {
		return len(tokens)
	}
	return i
}

// borrow is [pgn.Game.Borrow], with the same start and no moves.
func (g *Game) borrow(other *Game) {
	g.Borrow(&other.Game)
	g.Start = other.Start
	g.Moves = g.Moves[:0]
	g.Language = other.Language
	g.alphabet = other.alphabet
	g.Diagnostics = append(g.Diagnostics[:0], other.Diagnostics...)
}

// setStartTags writes the tags from which replay finds the game's start.
func (g *Game) setStartTags() {
	var buffer [100]byte
	g.SetTag("SetUp", []byte("1"))
	g.SetTag("FEN", g.Start.AppendFEN(buffer[:0]))
	variant, _ := variantNamed(g.Tag("Variant"))
	var read rules.Position
	_, _ = read.SetFEN(g.Tag("FEN"), variant) // which is valid
	switch {
	case read.IsChess960() == g.Start.IsChess960():
	case g.Start.IsChess960():
		g.SetTag("Variant", []byte("Chess960"))
	default:
		g.SetTag("Variant", []byte("Standard"))
	}
}

// updateEndTags corrects those tags about the main line's end that the game has.
func (g *Game) updateEndTags() {
	var buffer [100]byte
	g.updateTag("PlyCount", strconv.AppendInt(buffer[:0], int64(len(g.Moves)), 10))
	g.updateTag("CurrentPosition", g.Final.AppendFEN(buffer[:0]))
}

func (g *Game) updateTag(name string, value []byte) {
	if g.Tag(name) != nil {
		g.SetTag(name, value)
	}
}
