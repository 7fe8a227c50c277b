package query

import (
	"math/bits"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/rules"
)

// Scan tries a condition on the plies of a row's main line. It belongs to one goroutine.
//
// Most plies are settled by the kind of their move alone: "piece = 'N'" fails for any
// other piece, and a condition on pawns stays as it was until a pawn moves or is taken.
type Scan struct {
	// byKind is the parts of the condition that only the kind of move decides, and rest the others.
	byKind, rest test
	changes      effects
	verdicts     [moveKinds]verdict
}

// verdict is what a kind of move says about the condition.
type verdict uint8

const (
	notYetSeen verdict = iota
	mustAsk
	fails
	staysTheSame
)

const moveKinds = 1 << 9

func kindOf(m rules.Move) uint {
	return (uint(m.Promotion()) | uint(m.Role())<<3 | uint(m.Captured())<<6) % moveKinds
}

func (c compiler) scan(condition *node) *Scan {
	c.onPly = true
	c.hasPosition = c.hasPosition || condition.needsPosition
	var byKind, rest []test
	for _, part := range condition.parts(opAnd) {
		if part.beyondKind {
			rest = append(rest, c.test(part))
		} else {
			byKind = append(byKind, c.test(part))
		}
	}
	return &Scan{byKind: allOf(byKind), rest: allOf(rest), changes: condition.changes}
}

// judge finds the verdict on the kind of the row's move.
func (s *Scan) judge(r *field.Row) verdict {
	switch {
	case !s.byKind(r):
		return fails
	case effectsOf(r.Ply.Move)&s.changes == 0:
		return staysTheSame
	}
	return mustAsk
}

// Holds reports whether the condition holds at the ply that is the game's Moves[index]. It may move the row's Ply.
func (s *Scan) Holds(r *field.Row, index int) bool {
	r.Ply.Seek(index)
	v := &s.verdicts[kindOf(r.Ply.Move)]
	if *v == notYetSeen {
		*v = s.judge(r)
	}
	return *v != fails && s.rest(r)
}

// Find is the index of the first ply from one on at which the condition holds, or else the number of plies.
func (s *Scan) Find(r *field.Row, from int) int { return s.first(r, true, from, len(r.Game.Moves)) }

// first is the first ply from one up to another at which the condition has the wanted value, or else that end.
func (s *Scan) first(r *field.Row, wanted bool, from, end int) int {
	if from >= end || s.Holds(r, from) == wanted {
		return min(from, end)
	}
	return s.change(r, wanted, from+1, end)
}

// change is as first, where the ply before is known not to have the wanted value.
func (s *Scan) change(r *field.Row, wanted bool, from, end int) int {
	// Which plies need a look cannot be predicted, so they are picked without a branch, a few at a time.
	const few = 32
	picked := uint8(1<<notYetSeen | 1<<mustAsk)
	if !wanted {
		picked |= 1 << fails
	}
	for ; from < end; from += few {
		var plies uint64
		for i, m := range r.Game.Moves[from:min(from+few, end)] {
			plies |= uint64(picked>>(s.verdicts[kindOf(m)]&7)&1) << (i & 63)
		}
		for ; plies != 0; plies &= plies - 1 {
			if i := from + bits.TrailingZeros64(plies); s.Holds(r, i) == wanted {
				return i
			}
		}
	}
	return end
}

func (s *Scan) count(r *field.Row) float64 {
	total, plies := 0, len(r.Game.Moves)
	for start := s.Find(r, 0); start < plies; {
		end := s.change(r, false, start+1, plies)
		total += end - start
		start = s.change(r, true, end+1, plies)
	}
	return float64(total)
}
