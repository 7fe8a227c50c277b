package query

import (
	"math"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

func (c compiler) amount(n *node) amount {
	if c.isSameAtEveryPly(n) {
		c.onPly = false
		return onceAGame(c.amount(n))
	}
	switch n.op {
	case opLiteral:
		return constant(n.number)
	case opField:
		return c.field(n).Number
	case opCount:
		return c.scan(n.args[0]).count
	case opSize:
		squares := c.set(n.args[0])
		return func(r *field.Row) float64 { return float64(squares(r).Count()) }
	case opRead:
		return readAsNumber(c.words(n.args[0]))
	case opNull:
		return constant(field.Null)
	case opIf:
		return choose(c, n, c.amount)
	case opAbs:
		inner := c.amount(n.args[0])
		return func(r *field.Row) float64 { return math.Abs(inner(r)) }
	case opFloor:
		inner := c.amount(n.args[0])
		return func(r *field.Row) float64 { return math.Floor(inner(r)) }
	case opNearest:
		inner := c.amount(n.args[0])
		return func(r *field.Row) float64 { return math.Round(inner(r)) }
	}
	return arithmetic(n.op, c.amount(n.args[0]), c.amount(n.args[1]))
}

func readAsNumber(get words) amount {
	return func(r *field.Row) float64 {
		text, _ := get(r)
		if value, ok := readNumber(text); ok {
			return value
		}
		if !tag.IsBlankOrDash(text) {
			r.CannotReadNumber()
		}
		return field.Null
	}
}

func arithmetic(o op, left, right amount) amount {
	switch o {
	case opAdd:
		return func(r *field.Row) float64 { return left(r) + right(r) }
	case opSubtract:
		return func(r *field.Row) float64 { return left(r) - right(r) }
	case opMultiply:
		return func(r *field.Row) float64 { return left(r) * right(r) }
	case opRemainder:
		return func(r *field.Row) float64 { return math.Mod(left(r), right(r)) }
	}
	return func(r *field.Row) float64 {
		if divisor := right(r); divisor != 0 {
			return left(r) / divisor
		}
		return field.Null
	}
}

func (c compiler) words(n *node) words {
	buffer := []byte(n.text)
	switch n.op {
	case opLiteral, opNull:
		return func(*field.Row) ([]byte, bool) { return buffer, n.op == opLiteral }
	case opIf:
		return c.chooseWords(n)
	}
	get := c.field(n).Append
	return func(r *field.Row) (_ []byte, known bool) {
		buffer, known = get(buffer[:0], r)
		return buffer, known
	}
}

// entries compiles a list, which is always a field.
func (c compiler) entries(n *node) func(*field.Row) []float64 {
	var buffer []float64
	get := c.field(n).List
	return func(r *field.Row) []float64 {
		buffer = get(buffer[:0], r)
		return buffer
	}
}

// squares is some squares, as the compiler sees them.
func (c compiler) squares(written rules.Bitboard) rules.Bitboard {
	if c.mirrored {
		return written.Mirror()
	}
	return written
}

func (c compiler) set(n *node) set {
	squares := c.squares(n.squares)
	switch n.op {
	case opLiteral:
		return constant(squares)
	case opBoard:
		return c.boardSet(n.board, squares)
	case opIf:
		return choose(c, n, c.set)
	}
	first := c.set(n.args[0])
	switch n.op {
	case opAttacks:
		return func(r *field.Row) rules.Bitboard { return r.Ply.After().Attacks(first(r)) }
	case opAttackers:
		return func(r *field.Row) rules.Bitboard { return r.Ply.After().Attackers(first(r)) }
	case opOutside:
		return func(r *field.Row) rules.Bitboard { return ^first(r) }
	}
	second := c.set(n.args[1])
	if n.op == opBoth {
		return func(r *field.Row) rules.Bitboard { return first(r) & second(r) }
	}
	return func(r *field.Row) rules.Bitboard { return first(r) | second(r) }
}
