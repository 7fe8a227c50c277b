package query

import (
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

// verdictAt learns a kind's verdict from the first ply that has it.
func (s *Scan) verdictAt(r *field.Row, index int) verdict {
	m := r.Game.Moves[index]
	v := &s.verdicts[kindOf(m)]
	if *v == notYetSeen {
		r.Ply.Seek(index)
		switch {
		case !s.byKind(r):
			*v = fails
		case effectsOf(m)&s.changes == 0:
			*v = staysTheSame
		default:
			*v = mustAsk
		}
	}
	return *v
}

// Holds reports whether the condition holds at the ply that is the game's Moves[index]. It may move the row's Ply.
func (s *Scan) Holds(r *field.Row, index int) bool {
	if s.verdictAt(r, index) == fails {
		return false
	}
	r.Ply.Seek(index)
	return s.rest(r)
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
	moves := r.Game.Moves[:end]
	for i := from; i < len(moves); i++ {
		v := s.verdicts[kindOf(moves[i])]
		if v == staysTheSame || v == fails && wanted {
			continue
		}
		if s.Holds(r, i) == wanted {
			return i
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
