package query

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

const ifUsage = "if(side = 'white', eval_cp, -eval_cp)"

// branches reads what follows the word if.
func (p *parser) branches(at int) *node {
	if !p.accept("(") {
		fail(at, "if needs parentheses, as in %s", ifUsage)
	}
	condition := asTruth(p.nested(p.or))
	first := p.branch()
	second := p.branch()
	p.expect(")")
	first, second = alike(first, second)
	n := apply(opIf, first.kind, condition, first, second)
	n.at = at
	return n
}

// branch is the one place where null may stand as a value.
func (p *parser) branch() *node {
	if !p.accept(",") {
		fail(p.peek().at, "if takes a condition and two values, as in %s", ifUsage)
	}
	if at := p.peek().at; p.accept("null") {
		return &node{op: opNull, kind: number, at: at}
	}
	n := p.nested(p.or)
	if n.kind == list {
		fail(n.at, "%s is a list, but one value is needed here", n.subject())
	}
	return n
}

// alike gives two branches the same kind.
func alike(first, second *node) (_, _ *node) {
	switch {
	case first.op == opNull:
		second = nullable(second)
		first.kind = second.kind
	case second.op == opNull:
		first = nullable(first)
		second.kind = first.kind
	case first.kind == second.kind:
	case first.kind == truth || second.kind == truth:
		return asTruth(first), asTruth(second)
	default:
		return asOperand(first), asOperand(second)
	}
	return first, second
}

// nullable makes a number of a condition or a set, which are never null.
func nullable(n *node) *node {
	if n.kind == text {
		return n
	}
	return asAmount(n)
}

// asAmount is asOperand that takes a condition as 1 or 0.
func asAmount(n *node) *node {
	if n.kind == truth {
		return apply(opIf, number, n, numberNode(1, n.at), numberNode(0, n.at))
	}
	return asOperand(n)
}

// choose compiles an if, with the method that compiles its kind.
func choose[T any](c compiler, n *node, compile func(*node) func(*field.Row) T) func(*field.Row) T {
	holds, first, second := c.test(n.args[0]), compile(n.args[1]), compile(n.args[2])
	return func(r *field.Row) T {
		if holds(r) {
			return first(r)
		}
		return second(r)
	}
}

func (c compiler) chooseWords(n *node) words {
	holds, first, second := c.test(n.args[0]), c.words(n.args[1]), c.words(n.args[2])
	return func(r *field.Row) ([]byte, bool) {
		if holds(r) {
			return first(r)
		}
		return second(r)
	}
}
