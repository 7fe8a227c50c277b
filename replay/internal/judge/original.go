package judge

import (
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/packed"
	"github.com/pgntool/pgntool/replay/internal/repair"
	"github.com/pgntool/pgntool/rules"
)

// Original is the text that a game was read from, and how it was read. It is empty for any other game.
type Original struct {
	pgn.Transcript
	// Recoding is the warning or the fault about its character set, if that has a message.
	Recoding pgn.Problem
	// IsCurrent is set while the text shows the game as it is.
	IsCurrent bool
	// Room, unless nil, is memory for a packed game, in place of all else.
	Room *packed.Room

	start    rules.Position
	language *pgn.Language
	alphabet *alphabet // nil where there is nothing to translate or to correct
	jump     repair.Jump
	// moves is the main line's moves and aside those of the variations. sans has both, in the order of the tokens.
	moves, aside []rules.Move
	sans         []rules.PackedSAN
	lacksSAN     bool // see [Original.spelt]
	// unabridged is all the tokens, if the variations were taken out of Tokens.
	// A game without tokens keeps allNotes instead.
	unabridged []pgn.Token
	allNotes   func() []pgn.Note
	tree       tree
}

func (o *Original) clone() Original {
	clone := *o
	clone.Transcript = *o.Clone()
	clone.moves, clone.aside = nil, nil
	clone.sans = slices.Clone(o.spelt())
	clone.unabridged = slices.Clone(o.unabridged)
	clone.tree = tree{}
	clone.Room = nil
	return clone
}

// abridge takes the variations out of the tokens, and says what is lost with them.
func (o *Original) abridge() (omitted pgn.Omitted) {
	main, depth := o.unabridged[:0], 0
	for _, t := range o.Tokens {
		switch {
		case t.Kind == pgn.Open:
			depth++
			omitted.Variations = true
		case t.Kind == pgn.Close:
			depth--
		case depth == 0:
			main = append(main, t)
		case t.Kind == pgn.Comment:
			omitted.Comments = true
		}
	}
	o.Tokens, o.unabridged = main, o.Tokens
	return omitted
}

// Unabridged is the game as it came, with the variations that were omitted, or nil if one of them has a fault.
func (g *Game) Unabridged() *Game {
	if !g.Omitted.Variations {
		return g
	}
	whole := &Game{Game: pgn.Game{Start: g.Start, Result: g.Result}, Final: g.Final, Language: g.Language}
	g.LoadTags()
	whole.BorrowTags(g.Tags)
	if allNotes := g.Original.allNotes; allNotes != nil {
		whole.Set(g.Moves, nil, allNotes())
		return whole
	}
	o := &whole.Original
	o.Transcript = g.Original.Transcript
	o.Tokens = g.Original.unabridged
	o.start = g.Start
	var r reading
	if g.Original.alphabet == nil || !r.read(o, g.Original.alphabet) {
		return nil
	}
	r.apply(whole)
	return whole
}

// IsLarge reports whether o holds more memory than is worth keeping for the next game.
func (o *Original) IsLarge() bool {
	const manyTokens = 4096
	return cap(o.Tokens)+cap(o.unabridged) > manyTokens || o.Room != nil && o.Room.IsLarge()
}
