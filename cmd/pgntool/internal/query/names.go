package query

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/suggest"
)

// value reads a literal, a name, a call or an expression in parentheses.
func (p *parser) value() *node {
	t := p.next()
	switch {
	case t.kind == numberToken:
		value, ok := readNumber([]byte(t.text))
		if !ok {
			fail(t.at, "%q is no number; text goes between quotes", t.text)
		}
		return numberNode(value, t.at)
	case t.kind == textToken:
		return textNode(t.text, t.at)
	case t.kind == squaresToken:
		return squaresNode(t)
	case t.is("("):
		n := p.nested(p.or)
		p.expect(")")
		return n
	case t.kind != nameToken || isKeyword(t):
		fail(t.at, "expected a field, a number or text in quotes, but found %s", describe(t))
	}
	name := plainName(t.text)
	if f, isFunction := functions[name]; isFunction {
		return p.call(name, f, t.at)
	}
	return p.named(name, t)
}

func (p *parser) named(name string, t token) *node {
	switch name {
	case "true":
		return &node{kind: truth, at: t.at, number: 1}
	case "false":
		return &node{kind: truth, at: t.at}
	case "null":
		fail(t.at, "to test for a missing value, write is null or is not null")
	case "light", "dark":
		return squaresNode(token{text: name, at: t.at})
	}
	if set := boardSets[name]; set != nil {
		p.needPly(name+" is on the board", t.at)
		return boardNode(set, t.at)
	}
	f := field.OfPly(name)
	if ofGame := field.OfGame(name); ofGame != nil && !p.onPly {
		f = ofGame
	}
	switch {
	case f == nil:
		p.failUnknown(t)
	case f.Type == field.TagMap:
		fail(t.at, "tags is for export only: name one, as in tag.WhiteTitle")
	case f.ExportOnly:
		fail(t.at, "%s is for export only", name)
	case f.Stage == field.OnPly:
		p.needPly(name+" is a field of a ply", t.at)
	}
	return fieldNode(f, t.at)
}

func (p *parser) needPly(what string, at int) {
	if !p.onPly {
		fail(at, "%s, so it must stand inside any(…), all, count, start, final, streak, sequence or eventually", what)
	}
}

func (p *parser) failUnknown(t token) {
	if p.peek().is("(") {
		fail(t.at, "no function is named %q%s", t.text, suggest.Nearest(t.text, slices.Sorted(maps.Keys(functions))))
	}
	if _, isSquare := parseSquares(t.text); isSquare {
		fail(t.at, "no field is named %q; write [%[1]s] for squares, or '%[1]s' for text", t.text)
	}
	names := slices.Concat(field.Names(field.GameFields()), field.Names(field.PlyFields()), slices.Sorted(maps.Keys(boardSets)))
	advice := suggest.Nearest(t.text, slices.DeleteFunc(names, func(name string) bool { return len(name) == 1 }))
	if advice == "" {
		advice = fmt.Sprintf("; write '%s' for text, or tag.%[1]s for a tag", t.text)
	}
	fail(t.at, "no field is named %q (see pgntool fields)%s", t.text, advice)
}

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
	wasOnPly := p.onPly
	switch {
	case !p.peek().is("("):
		fail(at, "%s needs parentheses, as in %s", name, f.usage)
	case f.op >= opAny && p.onPly:
		fail(at, "%s looks at all the plies of a game, so it cannot stand inside a condition on one ply", name)
	case f.op >= opAny:
		p.onPly = true
	case f.op == opAttacks || f.op == opAttackers:
		p.needPly(name+" looks at the board", at)
	}
	args := p.arguments()
	p.onPly = wasOnPly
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
	n.at, n.number = at, length
	return n
}
