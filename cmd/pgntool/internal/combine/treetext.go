package combine

import (
	"errors"

	"github.com/pgntool/pgntool/pgn"
)

// deepestVariation is as deep as a scanner reads.
const deepestVariation = 1000

var errTooDeep = errors.New("--as-one: the variations would be nested more than 1,000 deep")

// writeInto makes the tree the movetext of its first game. Each move was replayed from the same position in its own game.
func (t *tree) writeInto(g *pgn.Game) error {
	g.Tokens = g.Tokens[:0]
	w := treeWriter{game: g, end: t.end}
	w.notes(&t.root, after)
	w.line(t.root.child, 0)
	return w.err
}

type treeWriter struct {
	game *pgn.Game
	end  *node
	err  error
}

// line writes a move, its alternatives and all that follows.
func (w *treeWriter) line(n *node, depth int) {
	for ; n != nil; n = n.child {
		w.moveWithAlternatives(n, depth)
		if n != w.end {
			continue
		}
		if n.child != nil { // a longer game must not lengthen the main line
			w.variation(&node{san: n.san, child: n.child}, depth+1)
		}
		return
	}
}

// moveWithAlternatives puts a note that followed a variation after that variation again.
func (w *treeWriter) moveWithAlternatives(n *node, depth int) {
	w.move(n)
	w.notesFollowing(n, nil)
	for other := n.sibling; other != nil; other = other.sibling {
		w.variation(other, depth+1)
		w.notesFollowing(n, other)
	}
}

func (w *treeWriter) variation(n *node, depth int) {
	if depth > deepestVariation {
		w.err = errTooDeep
		return
	}
	w.game.AppendToken(pgn.Token{Kind: pgn.Open})
	w.notes(n, before)
	w.move(n)
	w.notes(n, after)
	w.line(n.child, depth)
	w.game.AppendToken(pgn.Token{Kind: pgn.Close})
}

func (w *treeWriter) move(n *node) { w.game.AppendToken(pgn.Token{Kind: pgn.Move, Value: n.san}) }

func (w *treeWriter) notes(n *node, s side) {
	for _, note := range n.notesOn(s) {
		w.note(note)
	}
}

func (w *treeWriter) notesFollowing(n, variation *node) {
	for _, note := range n.notesOn(after) {
		if note.follows == variation {
			w.note(note)
		}
	}
}

func (w *treeWriter) note(n note) {
	if n.kind == pgn.Glyph {
		w.game.AppendToken(pgn.Token{Kind: pgn.Glyph, Value: n.glyph})
	} else {
		w.game.AppendToken(w.game.NewComment(n.comment))
	}
}
