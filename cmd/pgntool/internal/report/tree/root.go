package tree

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/report"
	"github.com/pgntool/pgntool/rules"
)

// Root is where a tree starts.
type Root struct {
	// Line leads from Start to Position. It is empty where a FEN gave the root.
	Start, Position rules.Position
	Line            []rules.Move
}

// variant is Standard for Chess960 too, since one tree holds both.
func (r *Root) variant() rules.Variant { return r.Start.Key().Variant() }

// CheckFormat refuses a format that the root's variant cannot have.
func (r *Root) CheckFormat(name string) error {
	if name == "polyglot" && r.variant() != rules.Standard {
		return report.MisfitError("a Polyglot book is for ordinary chess, and this tree is of " + r.variant().Title())
	}
	return nil
}

// origin is a root, and its text in a report.
type origin struct {
	FEN string `json:"root"`
	// Variant is left out for ordinary chess.
	Variant rules.Variant `json:"variant,omitempty"`
	// Moves lead to the root, where --moves gave it.
	Moves string `json:"moves,omitempty"`

	root Root
}

func originOf(root Root) (o origin, err error) {
	o = origin{root.Position.FEN(), root.variant(), string(root.Start.AppendLine(nil, root.Line)), root}
	if len(root.Line) == 0 {
		o.root, err = o.parseRoot() // the FEN alone must decide whether it is Chess960, as it does in a merge
	}
	return o, err
}

// isBetterThan chooses between ways to the same position: one with moves, and the shorter.
func (o *origin) isBetterThan(other *origin) bool {
	if (o.Moves == "") != (other.Moves == "") {
		return o.Moves != ""
	}
	return cmp.Or(cmp.Compare(len(o.Moves), len(other.Moves)), cmp.Compare(o.Moves, other.Moves), cmp.Compare(o.FEN, other.FEN)) < 0
}

// parseRoot reads the root from its text.
func (o *origin) parseRoot() (Root, error) {
	position, err := parsePosition(o.FEN, o.Variant)
	if err != nil {
		return Root{}, fmt.Errorf("its root is no position: %w", err)
	}
	if o.Moves == "" {
		return Root{Start: position, Position: position}, nil
	}
	root := Root{Start: o.Variant.Start(), Position: o.Variant.Start()}
	for word := range strings.FieldsSeq(o.Moves) {
		if strings.HasSuffix(word, ".") {
			continue
		}
		m, err := parseMove(&root.Position, word)
		if err != nil {
			return Root{}, fmt.Errorf("in the moves to its root, %q: %w", word, err)
		}
		root.Position.Play(m)
		root.Line = append(root.Line, m)
	}
	if root.Position.Key() != position.Key() {
		return Root{}, fmt.Errorf("the moves %q do not lead to its root", o.Moves)
	}
	return root, nil
}
