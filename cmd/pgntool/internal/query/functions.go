package query

import (
	"math"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// function is what a name with arguments does.
type function struct {
	op    op
	kind  kind
	usage string
	// least and most are how many arguments it takes, which convert checks.
	least, most int
	convert     func(*node) *node
}

var functions = map[string]function{
	"abs":        {opAbs, number, "abs(balance)", 1, 1, asOperand},
	"floor":      {opFloor, number, "floor(white_elo / 100)", 1, 1, asOperand},
	"round":      {opNearest, number, "round(mean_elo)", 1, 1, asOperand},
	"attacks":    {opAttacks, squareSet, "attacks(to)", 1, 1, asSet},
	"attackers":  {opAttackers, squareSet, "attackers(k)", 1, 1, asSet},
	"outside":    {opOutside, squareSet, "outside([a-d])", 1, 1, asSet},
	"either":     {opEither, truth, "either(any(R[7]))", 1, 1, asTruth},
	"any":        {opAny, truth, "any(check)", 1, 1, asTruth},
	"all":        {opAll, truth, "all(not capture)", 1, 1, asTruth},
	"count":      {opCount, number, "count(check) > 5", 1, 1, asTruth},
	"start":      {opStart, truth, "start(Q = 0)", 1, 1, asTruth},
	"final":      {opFinal, truth, "final(mate)", 1, 1, asTruth},
	"streak":     {opStreak, truth, "streak(10, balance > 0)", 2, 2, asTruth},
	"sequence":   {opSequence, truth, "sequence(check, capture)", 1, MaxSize, asTruth},
	"eventually": {opEventually, truth, "eventually(castle, mate)", 1, MaxSize, asTruth},
}

func (p *parser) call(name string, f function, at int) *node {
	per, inScan := p.Per, p.inScan
	switch {
	case !p.peek().is("("):
		fail(at, "%s needs parentheses, as in %s", name, f.usage)
	case f.op >= opAny && p.inScan:
		fail(at, "%s looks at all the plies of a game, so it cannot stand inside a condition on one ply", name)
	case f.op >= opAny:
		p.Per, p.inScan = field.PerMove, true
	case f.op == opAttacks || f.op == opAttackers:
		p.needPly(name+" looks at the board", at)
	}
	args := p.arguments()
	p.Per, p.inScan = per, inScan
	if len(args) < f.least || len(args) > f.most {
		fail(at, "%s has the wrong number of arguments: write it as in %s", name, f.usage)
	}
	var length float64
	if f.op == opStreak {
		length = args[0].number
		if args[0].op != opLiteral || args[0].kind != number || length < 1 || length != math.Trunc(length) {
			fail(args[0].at, "a streak's length is a whole number, 1 or more, as in %s", f.usage)
		}
		args = args[1:]
	}
	for i, arg := range args {
		args[i] = f.convert(arg)
	}
	n := apply(f.op, f.kind, args...)
	n.at = at
	n.number = length
	return n
}
