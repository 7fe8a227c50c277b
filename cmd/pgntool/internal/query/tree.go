package query

import (
	"regexp"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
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
	opAbs

	opNotEmpty
	opIsNull
	opCompare // two numbers, texts or truths
	opIn      // the first number is one of the others
	opInTexts // the text is one of the node's
	opChoice  // the field has one of the node's choices
	opPeriod  // the field's period compared with a second field's, or else the node's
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

	number   float64 // for a truth, 1 or 0
	text     string
	squares  rules.Bitboard
	field    *field.Field
	board    *boardSet
	relation relation
	texts    map[string]bool
	choices  []bool
	period   field.Period
	pattern  *regexp.Regexp
	newTest  func() test

	reads
}

// reads is what a node's value depends on, all its arguments included.
type reads struct {
	stage field.Stage
	// changes is what a move must do to change the value.
	changes effects
	// watched is the squares on which it must do so.
	watched rules.Bitboard
	// beyondKind is set if more counts than the kind of the ply's move.
	beyondKind bool
	// census is set for a set whose size only captures and promotions change.
	census bool
	// needsPosition is set if the pieces' squares alone do not do.
	needsPosition bool
	needsMoves    func(*pgn.Game) bool
	needsBook     bool
	needsSeed     bool
	marks         bool // it holds something that --mark marks
}

// effects is a set of things that a move does: a bit for each role whose squares it changes, and these.
type effects uint8

const (
	changesMaterial effects = 1 << rules.NoRole
	anyMove         effects = 1 << 7
)

func effectsOf(m rules.Move) effects {
	e := anyMove | 1<<m.Role()
	if m.Role() == rules.King {
		e |= 1 << rules.Rook // it may castle
	}
	if m.Captured() != rules.NoRole || m.Promotion() != rules.NoRole {
		e |= changesMaterial | 1<<m.Captured() | 1<<m.Promotion()
	}
	return e
}

// apply makes the node for an op, and works out what it reads.
func apply(o op, k kind, args ...*node) *node {
	n := &node{op: o, kind: k, at: args[0].at, args: args}
	n.census = k == squareSet
	for _, arg := range args {
		n.add(&arg.reads)
	}
	switch {
	case o == opAttacks || o == opAttackers:
		n.add(&reads{stage: field.OnPly, changes: anyMove, watched: everySquare, beyondKind: true, needsPosition: true})
	case (o == opSize || o == opNotEmpty) && args[0].census:
		n.changes = changesMaterial
	case o == opEither:
		n.watched |= n.watched.Mirror()
	case o >= opAny:
		n.reads = reads{stage: field.OnGame, beyondKind: true, needsBook: n.needsBook, needsSeed: n.needsSeed, marks: o == opAny || o >= opStreak}
	}
	return n
}

func (r *reads) add(other *reads) {
	r.stage = max(r.stage, other.stage)
	r.changes |= other.changes
	r.watched |= other.watched
	r.beyondKind = r.beyondKind || other.beyondKind
	r.census = r.census && other.census
	r.needsPosition = r.needsPosition || other.needsPosition
	r.needsBook = r.needsBook || other.needsBook
	r.needsSeed = r.needsSeed || other.needsSeed
	r.marks = r.marks || other.marks
	if other.needsMoves != nil {
		r.needsMoves = other.needsMoves
	}
}

func fieldNode(f *field.Field, at int) *node {
	kinds := map[field.Type]kind{
		field.Text: text, field.Time: text, field.Integer: number, field.Decimal: number, field.Boolean: truth, field.IntegerList: list,
	}
	n := &node{op: opField, kind: kinds[f.Type], at: at, field: f}
	n.reads = reads{stage: f.Stage, beyondKind: f.Changes != field.WithMoveKind, needsMoves: f.NeedsMoves, needsBook: f.NeedsBook, needsSeed: f.NeedsSeed}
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
	return &node{op: opTest, newTest: newTest, reads: reads{stage: stage, beyondKind: true}}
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
