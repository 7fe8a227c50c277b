package query

import (
	"regexp"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/rules"
)

// kind is the type of a node's value.
type kind uint8

const (
	truth kind = iota
	number
	text
	squareSet
	list
)

func (k kind) String() string {
	return [...]string{"a condition", "a number", "text", "a set of squares", "a list"}[k]
}

// op is what a node does with its arguments.
type op uint8

const (
	opLiteral op = iota
	opField
	opBoard // a named set, within the node's squares
	opTest  // a flag's own test
	opNull
	opIf

	opBoth
	opUnion
	opAttacks
	opAttackers
	opOutside

	opSize
	opRead // text as a number
	opAdd
	opSubtract
	opMultiply
	opDivide
	opRemainder
	opAbs
	opFloor
	opNearest

	opNotEmpty
	opIsNull
	opCompare // two numbers, texts or truths
	opSameSquares
	opIn      // the first number is one of the others
	opInTexts // the text is one of the node's
	opChoice  // the field has one of the node's choices
	opPeriod  // the field's period compared with a second field's, or else the node's
	opRound   // the round compared with the node's text, which is a number
	opMatch   // the text matches the node's pattern
	opListHas // the first argument is in the second
	opNot
	opAnd
	opOr
	opEither

	opAny
	opAll
	opCount
	opStart
	opFinal
	opStreak
	opSequence
	opEventually
)

// node is a checked expression. Its op says which of the values after args count.
type node struct {
	op   op
	kind kind
	at   int
	args []*node
	// size is the number of nodes below it. One that several share, as "between" does its value, counts for each.
	size int
	// warning, unless empty, tells the user that the node may not mean what it seems to.
	warning string
	// isEnclosed is set if it stands in parentheses.
	isEnclosed bool

	number   float64 // for a truth, 1 or 0
	text     string  // for a number in a query, how it was written
	hasPoint bool    // the number was written with one
	squares  rules.Bitboard
	field    *field.Field
	board    *boardSet
	relation relation
	texts    map[string]bool
	// targets is set for a test that only asks whether the game reaches one of them.
	targets *rules.PositionSet
	// isSought is set for a flag that looks for a position, and tells --mark where.
	isSought func(*rules.Position) bool
	// mostPieces, unless 0, is no less than the pieces of some position in a game that passes.
	mostPieces int
	choices    []bool
	period     field.Period
	pattern    *regexp.Regexp
	newTest    func() test

	reads
}

// apply makes the node for an op, and works out what it reads.
func apply(o op, k kind, args ...*node) *node {
	n := &node{op: o, kind: k, at: args[0].at, args: args}
	n.census = k == squareSet
	for _, arg := range args {
		n.add(&arg.reads)
		n.size += 1 + arg.size
	}
	switch {
	case o == opAttacks || o == opAttackers:
		n.add(&reads{stage: field.OnPly, depth: field.ReadsMoves, changes: anyMove, watched: everySquare, beyondKind: true, needsPosition: true})
	case (o == opSize || o == opNotEmpty) && args[0].census:
		n.changes = changesMaterial
	case o == opEither:
		n.watched |= n.watched.Mirror()
	case o >= opAny:
		n.reads = reads{stage: field.OnGame, depth: max(n.depth, field.ReadsMoves), beyondKind: true, needsBook: n.needsBook, needsSeed: n.needsSeed}
		n.marks = o == opAny || o >= opStreak
	}
	return n
}

func kindOfType(t field.Type) kind {
	switch t {
	case field.Boolean:
		return truth
	case field.Integer, field.Decimal:
		return number
	case field.IntegerList:
		return list
	}
	return text
}

func fieldNode(f *field.Field, at int) *node {
	n := &node{op: opField, kind: kindOfType(f.Type), at: at, field: f}
	n.reads = reads{
		stage:      f.Stage,
		depth:      f.Reads,
		beyondKind: f.Changes != field.WithMoveKind,
		needsMoves: f.NeedsMoves,
		needsBook:  f.NeedsBook,
		needsSeed:  f.NeedsSeed,
	}
	if f.Changes == field.WithMaterial {
		n.changes = changesMaterial
	} else if f.Stage == field.OnPly {
		n.changes = anyMove
	}
	if f.Stage == field.OnPly {
		n.watched = everySquare
	}
	return n
}

func numberNode(value float64, at int) *node { return &node{kind: number, at: at, number: value} }

func textNode(value string, at int) *node { return &node{kind: text, at: at, text: value} }

// testNode is a flag's own test. Each worker calls newTest, so the test may have buffers.
func testNode(stage field.Stage, newTest func() test) *node {
	n := &node{op: opTest, newTest: newTest, reads: reads{stage: stage, beyondKind: true}}
	if stage != field.OnTags {
		n.depth = field.ReadsMoves
	}
	return n
}

func not(n *node) *node { return apply(opNot, truth, n) }

// join is the "and" or the "or" of one or more conditions.
func join(o op, parts ...*node) *node {
	if len(parts) == 1 {
		return parts[0]
	}
	var flat []*node
	for _, part := range parts {
		flat = append(flat, part.parts(o)...)
	}
	return apply(o, truth, flat...)
}

// parts is the arguments of an "and" or an "or", or else the node alone.
func (n *node) parts(o op) []*node {
	if n.op == o {
		return n.args
	}
	return []*node{n}
}
