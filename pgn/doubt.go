package pgn

// doubts is what a game's text leaves open, and only a board can settle.
type doubts struct {
	cut      cut
	lastMove Token // of a game that is cut, if it may be half a move; it is not in Tokens
	// innerBrace is set if a comment has a { that nothing closes.
	innerBrace bool
	layout     bool // the game was scanned with Scanner.Layout
}

// Referee plays a game's tokens as they stand, and changes none of them. It tells whether
// they are legal, and if so how long the main line is and whether that ends in mate.
type Referee func() (plies int, mate, legal bool)

// Reconsider settles what only a board can: whether a game that seems cut short is whole,
// and whether a comment has lost its closing brace. It may change the tokens, the result and
// the problems. Replay calls it, once FirstPly is set. For most games it does nothing.
func (g *Game) Reconsider(play Referee) {
	if g.doubts.cut != notCut {
		g.reconsiderCut(play)
	}
	if g.doubts.innerBrace {
		g.reconsiderBraces(play)
	}
	g.doubts = doubts{}
}
