package query

import (
	"math/bits"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/rules"
)

// plyScan tries a condition on the plies of a row's main line. It belongs to one goroutine.
//
// Most plies are settled by the kind of their move alone: "piece = 'N'" fails for any
// other piece, and a condition on pawns stays as it was until a pawn moves or is taken.
type plyScan struct {
	// byKind is the parts of the condition that only the kind of move decides, and rest the others.
	byKind, rest test
	changes      effects
	// watched is the squares that a move must leave or reach to change the condition.
	watched  rules.Bitboard
	verdicts [moveKinds]verdict
}

// verdict is what a kind of move says about the condition. Its two low bits say
// whether such a ply needs a look in a search for a true value, and for a false one.
type verdict uint8

const (
	staysTheSame verdict = 0b000
	fails        verdict = 0b010
	mustAsk      verdict = 0b011
	notYetSeen   verdict = 0b111
)

const moveKinds = 1 << 9

// kindOf is a number for what moves, what it takes and what it becomes. These lie side by side
// in a move, which a test makes sure of. Joining the three again would double the cost of a scan.
func kindOf(m rules.Move) uint { return uint(m>>12) % moveKinds }

func (c compiler) scan(condition *node) *plyScan {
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
	s := &plyScan{byKind: allOf(byKind), rest: allOf(rest), changes: condition.changes, watched: c.squares(condition.watched)}
	for kind := range s.verdicts {
		s.verdicts[kind] = notYetSeen
	}
	return s
}

// judge finds the verdict on the kind of the row's move.
func (s *plyScan) judge(r *field.Row) verdict {
	switch {
	case !s.byKind(r):
		return fails
	case effectsOf(r.Ply.Move)&s.changes == 0:
		return staysTheSame
	}
	return mustAsk
}

// holdsAt reports whether the condition holds at the ply that is the game's Moves[index]. It may move the row's Ply.
func (s *plyScan) holdsAt(r *field.Row, index int) bool {
	r.Ply.Seek(index)
	v := &s.verdicts[kindOf(r.Ply.Move)]
	if *v == notYetSeen {
		*v = s.judge(r)
	}
	return *v != fails && s.rest(r)
}

// find is the index of the first ply from one on at which the condition holds, or else the number of plies.
func (s *plyScan) find(r *field.Row, from int) int { return s.first(r, true, from, len(r.Game.Moves)) }

// first is the first ply from one up to another at which the condition has the wanted value, or else that end.
func (s *plyScan) first(r *field.Row, wanted bool, from, end int) int {
	if from >= end || s.holdsAt(r, from) == wanted {
		return min(from, end)
	}
	return s.change(r, wanted, from+1, end)
}

// change is as first, where the ply before is known not to have the wanted value.
func (s *plyScan) change(r *field.Row, wanted bool, from, end int) int {
	if !r.Game.Start.Variant().IsOrdinary() { // where a move's kind and squares do not tell all that it changes
		for from < end && s.holdsAt(r, from) != wanted {
			from++
		}
		return min(from, end)
	}
	for ; from < end; from += few {
		moves := r.Game.Moves[from:min(from+few, end)]
		plies := s.pickByKind(moves, wanted)
		if s.watched != everySquare {
			plies = s.pickBySquares(moves, plies)
		}
		for ; plies != 0; plies &= plies - 1 {
			i := from + bits.TrailingZeros64(plies)
			if s.holdsAt(r, i) == wanted {
				return i
			}
		}
	}
	return end
}

// Which plies need a look cannot be predicted, so they are picked without a branch, a few at a time.
const few = 48

// pickByKind has a bit for each move whose kind allows the condition to take the wanted value.
func (s *plyScan) pickByKind(moves []rules.Move, wanted bool) (plies uint64) {
	look := verdict(0b10)
	if wanted {
		look = 0b01
	}
	for i := len(moves) - 1; i >= 0; i-- {
		plies = plies*2 + uint64(s.verdicts[kindOf(moves[i])]&look)
	}
	return plies >> (look - 1)
}

// pickBySquares keeps those of the picked moves that touch a watched square.
func (s *plyScan) pickBySquares(moves []rules.Move, picked uint64) (plies uint64) {
	for ; picked != 0; picked &= picked - 1 {
		i := bits.TrailingZeros64(picked)
		m := moves[i]
		touched := uint64(s.watched>>m.From() | s.watched>>m.To())
		if m.IsCastle() || m.IsEnPassant() { // these change other squares too
			touched = 1
		}
		plies |= touched & 1 << (i & 63)
	}
	return plies
}

func (s *plyScan) count(r *field.Row) float64 {
	total, plies := 0, len(r.Game.Moves)
	for start := s.find(r, 0); start < plies; {
		end := s.change(r, false, start+1, plies)
		total += end - start
		start = s.change(r, true, end+1, plies)
	}
	return float64(total)
}
