package query

import "github.com/pgntool/pgntool/cmd/pgntool/internal/field"

// Condition is a checked query about one ply: what may stand inside any(…).
type Condition struct{ tree *node }

// ParseCondition reads a condition.
func ParseCondition(text string, s *field.Settings) (*Condition, error) {
	tree, _, err := parse(text, true, s)
	if err != nil {
		return nil, err
	}
	return &Condition{tree}, nil
}

// NewScan compiles the condition for one goroutine.
func (c *Condition) NewScan() *Scan { return compiler{}.scan(c.tree) }
