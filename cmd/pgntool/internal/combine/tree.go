package combine

import (
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// tree is the lines of games that start from one position.
type tree struct {
	root node
	// first numbers the game that gives the tags and the main line, and end is where that line ends.
	first uint32
	end   *node
	// heading hashes the first game's roster, which the lines made of it share.
	heading uint64
	written map[writtenNote]bool
	// size is about that of the tree's text.
	size int
	bare []byte
}

type node struct {
	san uint64
	// child is the main continuation, and sibling the next alternative to this move.
	child, sibling *node
	notes          *notes
}

// notes is what stands before a variation's first move, and after any move.
type notes [2][]note

const before, after = 0, 1

// note is a glyph, or else a comment.
type note struct {
	glyph   uint64
	comment []byte
}

type writtenNote struct {
	node *node
	side int
	hash uint64
}

// next finds or adds the node of a move.
func (t *tree) next(parent *node, san uint64) (_ *node, isNew bool) {
	link := &parent.child
	for ; *link != nil; link = &(*link).sibling {
		if (*link).san == san {
			return *link, false
		}
	}
	*link = &node{san: san}
	t.size += len("10. Nxe5 ")
	return *link, true
}

func (t *tree) add(g *replay.Game, number uint32) {
	isFirst := t.end == nil || t.end == &t.root && len(g.Moves) > 0
	if isFirst {
		t.first, t.heading, t.end = number, headingOf(g), &t.root
		for token := range g.MainLine() {
			if token.Kind == pgn.Move {
				t.end, _ = t.next(t.end, token.Value)
			}
		}
	}
	isLine := !isFirst && g.Result == pgn.Unfinished && !g.HasVariations() && headingOf(g) == t.heading
	w := treeWalk{tree: t, isLine: isLine, at: branch{last: &t.root}}
	for _, token := range g.Tokens {
		w.take(g, token)
	}
	w.endNotes()
}

func headingOf(g *replay.Game) (hash uint64) {
	for _, name := range [...]string{"Event", "Site", "Date", "Round", "White", "Black"} {
		hash = xxh3.HashSeed(g.Tag(name), hash)
	}
	return hash
}

// treeWalk follows one game's tokens through the tree.
type treeWalk struct {
	*tree
	// isLine is set if the game looks as if it was made of a variation of the first.
	isLine bool
	at     branch
	outer  []branch
	// pending is the notes since the last move or parenthesis.
	pending []note
}

// branch is a line's last move, and the one before it.
type branch struct {
	last, previous *node
	isOpening      bool // the line is a variation that has no move yet
}

func (w *treeWalk) take(g *replay.Game, token pgn.Token) {
	switch token.Kind {
	case pgn.Move:
		w.play(token.Value)
	case pgn.Glyph:
		w.pending = append(w.pending, note{glyph: token.Value})
	case pgn.Comment:
		w.pending = append(w.pending, note{comment: append([]byte{}, g.TokenText(token)...)})
	case pgn.Open:
		w.endNotes()
		w.outer = append(w.outer, w.at)
		w.at = branch{last: w.at.previous, isOpening: true}
	case pgn.Close:
		w.endNotes()
		w.at = w.outer[len(w.outer)-1]
		w.outer = w.outer[:len(w.outer)-1]
	}
}

func (w *treeWalk) play(san uint64) {
	parent := w.at.last
	next, isNew := w.next(parent, san)
	if !w.at.isOpening {
		w.dropWritten(parent, after)
	}
	w.dropWritten(next, before)
	// In a line, the comments that led its variation follow the move before.
	if w.at.isOpening || w.isLine && isNew && next != parent.child {
		w.attach(next, before)
	} else {
		w.attach(parent, after)
	}
	w.at = branch{last: next, previous: parent}
}

func (w *treeWalk) endNotes() {
	w.dropWritten(w.at.last, after)
	w.attach(w.at.last, after)
}

func (w *treeWalk) dropWritten(n *node, side int) {
	w.pending = slices.DeleteFunc(w.pending, func(p note) bool { return w.written[writtenNote{n, side, w.hash(p)}] })
}

func (w *treeWalk) attach(n *node, side int) {
	for _, p := range w.pending {
		if n.notes == nil {
			n.notes = new(notes)
		}
		n.notes[side] = append(n.notes[side], p)
		w.written[writtenNote{n, side, w.hash(p)}] = true
		w.size += len(p.comment) + len("{} ")
	}
	w.pending = w.pending[:0]
}

func (t *tree) hash(n note) uint64 {
	t.bare = appendBare(t.bare[:0], n.comment)
	return xxh3.HashSeed(t.bare, n.glyph)
}
