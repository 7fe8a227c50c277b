package combine

import (
	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// tree is the lines of games that start from one position.
type tree struct {
	root node
	// first is the game that gives the tags and the main line, and end is where that line ends.
	first firstGame
	end   *node
	// holdsOnlyLines is set while all the games may have come from one, by --lines.
	holdsOnlyLines bool
	// authors has the number of the game that each note came from.
	authors map[noteKey]uint32
	// size is about that of the tree's text.
	size int
	bare []byte
}

type firstGame struct {
	number     uint32
	roster     uint64
	isFinished bool
}

type node struct {
	san uint64
	// child is the main continuation, and sibling the next alternative to this move.
	child, sibling *node
	notes          *[2][]note // by side
}

// side is where a note stands: before the first move of a variation, or after any move.
type side uint8

const (
	before side = iota
	after
)

// note is a glyph or a comment.
type note struct {
	kind    pgn.TokenKind
	glyph   uint64
	comment []byte
	// follows, unless nil, starts the variation that stood between the move and the note.
	follows *node
}

type noteKey struct {
	node *node
	side side
	hash uint64
}

func newTree() *tree { return &tree{authors: map[noteKey]uint32{}} }

func (t *tree) add(g *replay.Game, number uint32) {
	w := treeWalk{tree: t, game: g, number: number, at: branch{last: &t.root}, compared: map[*node]bool{}}
	tokens := g.Tokens
	t.holdsOnlyLines = t.mayBeLine(g)
	switch {
	case t.end == nil || t.end == &t.root && len(g.Moves) > 0:
		t.setMainLine(g, number)
	case t.holdsOnlyLines:
		if from, variation := t.variationOf(g); from != nil {
			w.branchFrom(from)
			tokens = variation
		}
	}
	w.takeAll(tokens)
}

func (t *tree) setMainLine(g *replay.Game, number uint32) {
	t.first = firstGame{number, hashRoster(g), g.Result != pgn.Unfinished}
	t.holdsOnlyLines = !g.HasVariations()
	t.end = &t.root
	for token := range g.MainLine() {
		if token.Kind == pgn.Move {
			t.end = t.findOrAdd(&t.end.child, token.Value)
		}
	}
}

// find is the link to a move among a node and its siblings, or else the empty link after them.
func find(link **node, san uint64) **node {
	for *link != nil && (*link).san != san {
		link = &(*link).sibling
	}
	return link
}

func (t *tree) findOrAdd(link **node, san uint64) *node {
	link = find(link, san)
	if *link == nil {
		*link = &node{san: san}
		t.size += len("10. Nxe5 ")
	}
	return *link
}

func (n *node) notesOn(s side) []note {
	if n.notes == nil {
		return nil
	}
	return n.notes[s]
}

// noteOf points into the game.
func noteOf(g *replay.Game, token pgn.Token) note {
	if token.Kind == pgn.Glyph {
		return note{kind: pgn.Glyph, glyph: token.Value}
	}
	return note{kind: pgn.Comment, comment: g.TokenText(token)}
}

func (t *tree) hash(n note) uint64 {
	t.bare = appendBare(t.bare[:0], n.comment)
	return xxh3.HashSeed(t.bare, n.glyph)
}
