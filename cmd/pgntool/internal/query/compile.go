package query

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/rules"
)

// What a node of each kind is compiled into.
type (
	test   = func(*field.Row) bool
	amount = func(*field.Row) float64 // NaN for a null
	words  = func(*field.Row) (text []byte, known bool)
	set    = func(*field.Row) rules.Bitboard
)

// compiler makes closures for one goroutine. It is passed by value, and says how the node at hand is seen.
type compiler struct {
	mirrored bool
	// onPly is set inside a condition on plies, and atStart where that looks at the starting position.
	onPly, atStart bool
	// hasPosition is set where the whole position is at hand, or must be played for some other part.
	hasPosition bool
	// eithers, inside an either, holds the inner ones. They are compiled and run once, not once for each image.
	eithers map[innerEither]test
	// marks, unless nil, collects the plies that make the query hold.
	marks *[]int
}

func (c compiler) test(n *node) test {
	if c.isSameAtEveryPly(n) {
		c.onPly = false
		return onceAGame(c.test(n))
	}
	t := c.plainTest(n)
	if c.marks == nil || !n.marks {
		return t
	}
	return func(r *field.Row) bool {
		before := len(*c.marks)
		holds := t(r)
		if !holds {
			*c.marks = (*c.marks)[:before]
		}
		return holds
	}
}

func (c compiler) isSameAtEveryPly(n *node) bool {
	return c.onPly && n.stage < field.OnPly && n.op != opLiteral
}

func onceAGame[T any](get func(*field.Row) T) func(*field.Row) T {
	var value T
	var game uint64
	return func(r *field.Row) T {
		if game != r.Games() {
			ply := r.Ply.Index
			value = get(r)
			if r.Ply.Index != ply { // it has looked at all the plies
				r.Ply.Seek(ply)
			}
			game = r.Games()
		}
		return value
	}
}

func constant[T any](value T) func(*field.Row) T { return func(*field.Row) T { return value } }

func (c compiler) plainTest(n *node) test {
	switch n.op {
	case opLiteral:
		return constant(n.number != 0)
	case opField:
		return c.field(n).Truth
	case opTest:
		return n.newTest()
	case opIf:
		return choose(c, n, c.test)
	case opNot:
		if n.args[0].op == opNotEmpty {
			squares := c.set(n.args[0].args[0])
			return func(r *field.Row) bool { return squares(r) == 0 }
		}
		inner := c.test(n.args[0])
		return func(r *field.Row) bool { return !inner(r) }
	case opAnd:
		return allOf(c.tests(n.args))
	case opOr:
		return anyOf(c.tests(n.args), c.marks != nil && n.marks)
	case opEither:
		return c.either(n)
	case opNotEmpty:
		squares := c.set(n.args[0])
		return func(r *field.Row) bool { return squares(r) != 0 }
	}
	if n.op >= opAny {
		return c.overPlies(n)
	}
	return c.comparison(n)
}

func (c compiler) tests(nodes []*node) (tests []test) {
	for _, n := range nodes {
		tests = append(tests, c.test(n))
	}
	return tests
}

func allOf(tests []test) test {
	switch len(tests) {
	case 0:
		return constant(true)
	case 1:
		return tests[0]
	}
	first, rest := tests[0], allOf(tests[1:])
	return func(r *field.Row) bool { return first(r) && rest(r) }
}

// anyOf stops at the first test that holds, unless it is to run every one.
func anyOf(tests []test, every bool) test {
	return func(r *field.Row) (holds bool) {
		for i := 0; i < len(tests) && (every || !holds); i++ {
			holds = tests[i](r) || holds
		}
		return holds
	}
}

// field is a node's field, as the compiler sees it.
func (c compiler) field(n *node) *field.Field {
	f := n.field
	if c.mirrored {
		f = f.Mirror()
	}
	if c.atStart {
		f = f.AtStart()
	}
	return f
}
