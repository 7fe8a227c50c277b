package query

import "slices"

// The levels of precedence below the comparisons, the loosest first.

func (p *parser) sum() *node {
	return p.arithmetic(p.product, operator{"+", opAdd}, operator{"-", opSubtract})
}

func (p *parser) product() *node {
	return p.arithmetic(p.signed, operator{"*", opMultiply}, operator{"/", opDivide}, operator{"%", opRemainder})
}

type operator struct {
	sign string
	op   op
}

func (p *parser) arithmetic(operand func() *node, operators ...operator) *node {
	n := operand()
	for {
		i := slices.IndexFunc(operators, func(o operator) bool { return p.peek().is(o.sign) })
		if i < 0 {
			return n
		}
		p.next()
		n = apply(operators[i].op, number, asOperand(n), asOperand(operand()))
	}
}

func (p *parser) signed() *node {
	at := p.peek().at
	if p.accept("+") {
		return asOperand(p.nested(p.signed))
	}
	if !p.accept("-") {
		return p.union()
	}
	n := asOperand(p.nested(p.signed))
	if n.op == opLiteral {
		negated := numberNode(-n.number, at)
		negated.hasPoint = n.hasPoint
		return negated
	}
	return apply(opSubtract, number, numberNode(0, at), n)
}

func (p *parser) union() *node {
	n := p.intersection()
	for p.accept("|") {
		n = apply(opUnion, squareSet, asSet(n), asSet(p.intersection()))
	}
	return n
}

func (p *parser) intersection() *node {
	n := p.restricted()
	for p.accept("&") {
		n = both(asSet(n), asSet(p.restricted()))
	}
	return n
}

// restricted reads a value with any squares that follow it, as in P[d].
func (p *parser) restricted() *node {
	n := p.value()
	for p.peek().kind == squaresToken {
		n = both(asSet(n), squaresNode(p.next()))
	}
	return n
}
