package job

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/replay"
)

// Cut says which part of each game a command writes. Either condition may be nil.
type Cut struct{ StopAt, StartAt *query.Condition }

// Cutter cuts the games of one goroutine.
type Cutter struct {
	row         *field.Row
	stop, start *query.Scan
	from, to    int
	part        replay.Game
}

// NewCutter makes a cutter for the games that a row stands on.
func (c Cut) NewCutter(row *field.Row) *Cutter {
	cutter := &Cutter{row: row}
	if c.StopAt != nil {
		cutter.stop = c.StopAt.NewScan()
	}
	if c.StartAt != nil {
		cutter.start = c.StartAt.NewScan()
	}
	return cutter
}

// Find looks for the part, and reports whether the game has the ply that it should start after.
// The row stays on the whole game.
func (c *Cutter) Find() bool {
	whole := c.row.Game
	c.from = 0
	c.to = len(whole.Moves)
	if c.stop != nil {
		c.to = min(c.stop.Find(c.row, 0)+1, c.to)
	}
	if c.start == nil {
		return true
	}
	c.Apply()
	last := c.start.Find(c.row, 0)
	c.row.SetPart(whole)
	if last == c.to {
		return false
	}
	c.from = last + 1
	return true
}

// Apply puts the row on the part that was found. The game may have gained comments since.
func (c *Cutter) Apply() {
	if whole := c.row.Game; c.to-c.from < len(whole.Moves) {
		c.part.SetPart(whole, c.from, c.to)
		c.row.SetPart(&c.part)
	}
}

// Cut is Find and then Apply.
func (c *Cutter) Cut() {
	c.Find()
	c.Apply()
}

// requiring adds to a test, which may be nil, that a game has a start.
func (c Cut) requiring(test func(*field.Row) bool, row *field.Row) func(*field.Row) bool {
	if c.StartAt == nil {
		return test
	}
	cutter := c.NewCutter(row)
	return func(r *field.Row) bool { return (test == nil || test(r)) && cutter.Find() }
}
