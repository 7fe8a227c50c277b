package query

import (
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// search gives the first ply of what it looks for in a game.
type search = func(*field.Row) (ply int, found bool)

// overPlies compiles the functions that look at a game's plies.
func (c compiler) overPlies(n *node) test {
	switch n.op {
	case opStart:
		return c.start(n.args[0])
	case opFinal:
		c.hasPosition = true
		start, scan := c.start(n.args[0]), c.scan(n.args[0])
		return func(r *field.Row) bool {
			if plies := len(r.Game.Moves); plies > 0 {
				return scan.holdsAt(r, plies-1)
			}
			return start(r)
		}
	case opAll:
		scan := c.scan(n.args[0])
		return func(r *field.Row) bool { return scan.first(r, false, 0, len(r.Game.Moves)) == len(r.Game.Moves) }
	}
	find := c.search(n)
	return func(r *field.Row) bool {
		ply, found := find(r)
		if found && c.marks != nil {
			*c.marks = append(*c.marks, ply)
		}
		return found
	}
}

func (c compiler) start(condition *node) test {
	c.onPly = true
	c.atStart = true
	c.hasPosition = true
	holds := c.test(condition)
	return func(r *field.Row) bool {
		r.Ply.Reset(r.Game)
		return holds(r)
	}
}

func (c compiler) search(n *node) search {
	var scans []*plyScan
	for _, condition := range n.args {
		scans = append(scans, c.scan(condition))
	}
	switch n.op {
	case opStreak:
		const longest = 1 << 30
		return streak(scans[0], int(min(n.number, longest)))
	case opSequence:
		return sequence(scans)
	}
	return eventually(scans)
}

// eventually is also "any", which has one condition.
func eventually(scans []*plyScan) search {
	return func(r *field.Row) (int, bool) {
		first := scans[0].find(r, 0)
		last := first
		for _, scan := range scans[1:] {
			last = scan.find(r, last+1)
		}
		return first, last < len(r.Game.Moves)
	}
}

func streak(scan *plyScan, length int) search {
	return func(r *field.Row) (int, bool) {
		tooLate := max(len(r.Game.Moves)-length+1, 0)
		for start := scan.first(r, true, 0, tooLate); start < tooLate; {
			end := scan.change(r, false, start+1, start+length)
			if end == start+length {
				return start, true
			}
			start = scan.change(r, true, end+1, tooLate)
		}
		return 0, false
	}
}

// sequence follows all the attempts that overlap at once, so that the board never has to go back.
func sequence(scans []*plyScan) search {
	var starts []int
	return func(r *field.Row) (int, bool) {
		starts = starts[:0]
		plies := len(r.Game.Moves)
		for i := 0; i < plies; i++ {
			if len(starts) == 0 {
				i = scans[0].find(r, i)
				starts = append(starts, i)
			} else {
				breaksOff := func(start int) bool { return !scans[i-start].holdsAt(r, i) }
				starts = slices.DeleteFunc(append(starts, i), breaksOff)
			}
			if i < plies && len(starts) > 0 && i-starts[0] == len(scans)-1 {
				return starts[0], true
			}
		}
		return 0, false
	}
}
