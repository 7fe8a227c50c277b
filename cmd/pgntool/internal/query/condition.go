package query

import (
	"sync/atomic"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// Condition is a checked query about one ply: what may stand inside any(…).
type Condition struct {
	// Text is the condition in its one spelling, and Fields those that it names.
	Text   string
	Fields []*field.Field
	// Warnings says what may not mean what it seems to. Each has several lines.
	Warnings []string

	tree              *node
	wasTried, hasHeld atomic.Bool
}

// ParseCondition reads a condition.
func ParseCondition(text string, s *field.Settings) (*Condition, error) {
	query, err := parse(text, field.PerMove, s)
	if err != nil {
		return nil, err
	}
	return &Condition{Text: query.tidied, Fields: query.fields, Warnings: query.warnings, tree: query.tree}, nil
}

// Reads is how much of a game the condition depends on.
func (c *Condition) Reads() field.Reads { return max(c.tree.depth, field.ReadsMoves) }

// NeverHeld reports, after a run, whether the condition was tried on some games and held at no ply.
func (c *Condition) NeverHeld() bool { return c.wasTried.Load() && !c.hasHeld.Load() }

// Scan looks for the plies at which a condition holds. It belongs to one goroutine.
type Scan struct {
	condition *Condition
	plies     *plyScan
}

// NewScan compiles the condition for one goroutine.
func (c *Condition) NewScan() *Scan { return &Scan{c, compiler{}.scan(c.tree)} }

// Find is the index of the first ply from one on at which the condition holds, or else the number of plies. It may move the row's Ply.
// A nil Scan takes every ply.
func (s *Scan) Find(r *field.Row, from int) int {
	if s == nil {
		return from
	}
	return s.find(r, from)
}

func (s *Scan) find(r *field.Row, from int) int {
	index := s.plies.find(r, from)
	raise(&s.condition.wasTried)
	if index < len(r.Game.Moves) {
		raise(&s.condition.hasHeld)
	}
	return index
}

// raise sets a flag. A store each time would make the cores contend.
func raise(flag *atomic.Bool) {
	if !flag.Load() {
		flag.Store(true)
	}
}
