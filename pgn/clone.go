package pgn

import "slices"

// Clone is a copy that shares no memory with g or its scanner, and so may be kept.
func (g *Game) Clone() *Game {
	clone := *g
	clone.Tokens = slices.Clone(g.Tokens)
	clone.Problems = slices.Clone(g.Problems)
	clone.Gap.Text = slices.Clone(g.Gap.Text)
	clone.Raw = slices.Clone(g.Raw)
	clone.Text = clone.Raw
	if string(g.Text) != string(g.Raw) {
		clone.Text = slices.Clone(g.Text)
	}
	clone.decoded = nil

	size := len(g.spare)
	for _, tag := range g.Tags {
		size += len(tag.Name) + len(tag.Value)
	}
	clone.spare = append(make([]byte, 0, size), g.spare...)
	clone.Tags = make([]Tag, len(g.Tags))
	for i, tag := range g.Tags {
		clone.Tags[i] = Tag{Name: keep(&clone, tag.Name), Value: keep(&clone, tag.Value), Offset: tag.Offset}
	}
	return &clone
}

// Borrow starts g again as a game with another's tags and result, but no movetext. It keeps
// g's memory, so it is the cheap way to make many games from parts of one: [Game.AppendToken]
// then takes the other's tokens. g is valid only for as long as the other is.
func (g *Game) Borrow(other *Game) {
	g.reset()
	g.Gap = Gap{}
	g.Tags = append(g.Tags, other.Tags...)
	g.spare = append(g.spare, other.spare...)
	g.Raw = other.Raw
	g.Text = other.Text
	g.Result = other.Result
	g.FirstPly = other.FirstPly
}

// AppendToken adds a token to the end of the movetext. It checks nothing; the
// Builder of package replay makes games that are legal.
func (g *Game) AppendToken(t Token) {
	g.Tokens = append(g.Tokens, t)
	g.variations = g.variations || t.Kind == Open
}
