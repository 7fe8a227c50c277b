package combine

import (
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// variationOf undoes --lines, which puts the comments that led a variation after the move before.
// If the game is what that flag would make of a variation of the first game, it returns the
// variation and the node that it starts from. Otherwise from is nil.
func (t *tree) variationOf(g *replay.Game) (from *node, variation []pgn.Token) {
	if t.first.hasVariations || g.HasVariations() || g.Result != pgn.Unfinished || hashRoster(g) != t.first.roster {
		return nil, nil
	}
	rest := g.Tokens
	for at := &t.root; at.child != nil; {
		move := slices.IndexFunc(rest, isOfKind(pgn.Move))
		if move < 0 {
			break
		}
		leading, isRepeated := t.cutNotes(g, rest[:move], at.notesOn(after))
		if !isRepeated || slices.ContainsFunc(leading, isOfKind(pgn.Glyph)) {
			break
		}
		next := *find(&at.child, rest[move].Value)
		if next == nil {
			return at, rest[move-len(leading):]
		}
		leading, isRepeated = t.cutNotes(g, leading, next.notesOn(before))
		if !isRepeated || len(leading) > 0 {
			break
		}
		at = next
		rest = rest[move+1:]
	}
	return nil, nil
}

// cutNotes reports whether the tokens start with these notes, and returns those after them.
func (t *tree) cutNotes(g *replay.Game, tokens []pgn.Token, notes []note) (rest []pgn.Token, found bool) {
	isSame := func(token pgn.Token, n note) bool { return t.hash(noteOf(g, token)) == t.hash(n) }
	if len(tokens) < len(notes) || !slices.EqualFunc(tokens[:len(notes)], notes, isSame) {
		return nil, false
	}
	return tokens[len(notes):], true
}

func isOfKind(kind pgn.TokenKind) func(pgn.Token) bool {
	return func(token pgn.Token) bool { return token.Kind == kind }
}

func hashRoster(g *replay.Game) (hash uint64) {
	for _, name := range rosterTags {
		hash = xxh3.HashSeed(g.Tag(name), hash)
	}
	return hash
}
