package replay

import (
	"sort"
	"strconv"
)

// SetPart makes g the part of another game whose main line is that game's Moves[from:to],
// with the comments, glyphs and variations of those plies. The result stays. A part that
// leaves out the first plies has a FEN tag. It is valid for as long as the whole is, whose
// variations it shares. The bounds must be valid for that slice, and g must not be the whole itself.
func (g *Game) SetPart(whole *Game, from, to int) {
	g.borrow(whole)
	notes := whole.Notes()
	firstAfter := func(plies int) int {
		return sort.Search(len(notes), func(i int) bool { return notes[i].After > plies })
	}
	notes = notes[:firstAfter(to)]
	if from > 0 {
		notes = notes[firstAfter(from):]
		g.Start.PlayAll(whole.Moves[:from])
		g.judged().SetStartTags()
	}
	g.judged().CopyLine(whole.Moves[from:to], whole.SAN()[from:to], notes)
	for i := range g.Notes() {
		g.Notes()[i].After -= from
	}
	g.Final = whole.Final
	if !g.knowsFinal() {
		g.Final = g.Start
		g.Final.PlayAll(g.Moves)
	}
	if len(g.Moves) < len(whole.Moves) {
		g.updateEndTags()
	}
}

// borrow starts g again with all of another game but its moves, notes and text.
func (g *Game) borrow(other *Game) {
	other.LoadTags()
	g.BorrowTags(other.Tags)
	g.judged().Forget()
	g.Start = other.Board()
	g.Result = other.Result
	g.Language = other.Language
	g.Diagnostics = append(g.Diagnostics, other.Diagnostics...)
}

// updateEndTags corrects those tags about the main line's end that the game has.
func (g *Game) updateEndTags() {
	var buffer [128]byte
	g.updateTag("PlyCount", strconv.AppendInt(buffer[:0], int64(len(g.Moves)), 10))
	g.updateTag("CurrentPosition", g.Final.AppendFEN(buffer[:0]))
}

func (g *Game) updateTag(name string, value []byte) {
	if g.Tag(name) != nil {
		g.SetTag(name, value)
	}
}
