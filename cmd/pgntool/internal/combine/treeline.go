package combine

import (
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// mayBeLine reports whether --lines could have written a game for a variation of the first game.
func (t *tree) mayBeLine(g *replay.Game) bool {
	return t.holdsOnlyLines && !g.HasVariations() && g.Result == pgn.Unfinished && hashRoster(g) == t.first.roster
}

// variationOf undoes --lines. It returns the variation that a line adds to the tree, with the comments
// that lead it, and the node that it starts from. That is nil if the game is better merged like any other.
func (t *tree) variationOf(g *replay.Game) (from *node, variation []pgn.Token) {
	at := &t.root
	rest, isRepeated := t.cutNotes(g, g.Tokens, at.notesOn(after))
	if !isRepeated || len(g.Moves) == 0 {
		return nil, nil
	}
	for ply := range g.Moves {
		next, afterNext, isKnown := t.nextOnLine(g, at, rest, ply == len(g.Moves)-1)
		if next != nil {
			at = next
			rest = afterNext
			continue
		}
		// Games that all lack a result may as well be a repertoire, each with its own notes on the same moves.
		if isKnown && !t.first.isFinished {
			return nil, nil
		}
		break
	}
	return at, rest
}

// nextOnLine finds the move that the tokens start with among those after a node, with the same notes
// before and after it. isKnown is set if the move is there with any notes.
func (t *tree) nextOnLine(g *replay.Game, at *node, tokens []pgn.Token, isLast bool) (next *node, rest []pgn.Token, isKnown bool) {
	move := slices.IndexFunc(tokens, isOfKind(pgn.Move))
	for n := at.child; n != nil; n = n.sibling {
		if n.san != tokens[move].Value || t.endsLine(n) != isLast {
			continue
		}
		isKnown = true
		leading, isLed := t.cutNotes(g, tokens[:move], n.notesOn(before))
		following, isFollowed := t.cutNotes(g, tokens[move+1:], n.notesOn(after))
		if isLed && len(leading) == 0 && isFollowed && mayStartVariation(following) && (next == nil || len(following) <= len(rest)) {
			next = n
			rest = following
		}
	}
	return next, rest, isKnown
}

// endsLine tells moves apart that are otherwise equal. If one that ends a line stood for one that goes on, that line would be lost.
func (t *tree) endsLine(n *node) bool { return n.child == nil || n == t.end }

// mayStartVariation reports whether the tokens are none, or a move after any comments. Glyphs follow their moves in a line.
func mayStartVariation(tokens []pgn.Token) bool {
	for _, token := range tokens {
		if token.Kind != pgn.Comment {
			return token.Kind == pgn.Move
		}
	}
	return len(tokens) == 0
}

// cutNotes reports whether the tokens start with these notes, and returns those after them.
func (t *tree) cutNotes(g *replay.Game, tokens []pgn.Token, notes []note) (rest []pgn.Token, found bool) {
	isSame := func(token pgn.Token, n note) bool {
		return token.Kind == n.kind && t.hash(noteOf(g, token)) == t.hash(n)
	}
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
