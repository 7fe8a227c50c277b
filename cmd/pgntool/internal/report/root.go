package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/rules"
)

// ParsePosition reads a position as reports write it. "KQkq" can stand for Chess960's
// rights too, and does so where ordinary chess could not have them.
func ParsePosition(fen string) (rules.Position, error) {
	var p rules.Position
	_, err := p.SetFEN([]byte(fen), rules.Standard)
	if err == nil && string(p.AppendEPD(nil)) == epdOf(fen) {
		return p, nil
	}
	_, err = p.SetFEN([]byte(fen), rules.Chess960)
	return p, err
}

// ParseMove reads a move as reports write it.
func ParseMove(p *rules.Position, text string) (rules.Move, error) {
	san, err := rules.ParseSAN(text)
	if err != nil {
		return 0, err
	}
	return p.Resolve(san)
}

// Root is where a tree starts.
type Root struct {
	// Line leads from Start to Position. It is empty where a FEN gave the root.
	Start, Position rules.Position
	Line            []rules.Move
}

// MoveNumber is "1." for the first ply of a game, and "1..." for the second.
func MoveNumber(ply int) string { return strconv.Itoa(ply/2+1) + [2]string{".", "..."}[ply%2] }

// ParseRoot reads the tree's root, and the moves that lead there.
func (t *Tree) ParseRoot() (Root, error) {
	position, err := ParsePosition(t.Root)
	if err != nil {
		return Root{}, fmt.Errorf("its root is no position: %w", err)
	}
	if t.Moves == "" {
		return Root{Start: position, Position: position}, nil
	}
	root := Root{Start: rules.Start(), Position: rules.Start()}
	for word := range strings.FieldsSeq(t.Moves) {
		if strings.HasSuffix(word, ".") {
			continue
		}
		m, err := ParseMove(&root.Position, word)
		if err != nil {
			return Root{}, fmt.Errorf("in the moves to its root, %q: %w", word, err)
		}
		root.Position.Play(m)
		root.Line = append(root.Line, m)
	}
	if root.Position.Key() != position.Key() {
		return Root{}, fmt.Errorf("the moves %q do not lead to its root", t.Moves)
	}
	return root, nil
}
