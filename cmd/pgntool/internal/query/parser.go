package query

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// The limits of a query.
const (
	// MaxSize is the most bytes that a query may have.
	MaxSize  = 64 << 10
	maxDepth = 200
	maxNodes = 1 << 18
)

// parser reads a query by recursive descent, one method for each level of precedence,
// and checks each node as it makes it.
type parser struct {
	Scope
	tokens []token
	depth  int
	// inScan is set inside a condition that is tried on ply after ply.
	inScan bool
	// fields is those that have been named.
	fields []*field.Field
}

// parsed is a query that has been read.
type parsed struct {
	tree *node
	// tidied is the text in its one spelling.
	tidied string
	fields []*field.Field
	// warnings each show their place with a caret.
	warnings []string
}

// parse reads a query about a game, or a condition on a move.
func parse(source string, per field.Per, settings *field.Settings) (query parsed, err error) {
	err = catch(source, func() {
		p := newParser(source, Scope{Settings: settings, Per: per})
		p.inScan = per == field.PerMove
		tidied := tidy(p.tokens[:len(p.tokens)-1], false)
		tree := p.or()
		p.finish()
		tree = asTruth(tree)
		query = parsed{tree: tree, tidied: tidied, fields: p.fields, warnings: tree.warningsIn(source)}
	})
	return query, err
}

// catch makes an error of the remark with which reading a source fails.
func catch(source string, read func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case remark:
			err = errors.New(cause.in(source))
		default:
			panic(cause)
		}
	}()
	if len(source) > MaxSize {
		return errors.New("the query is longer than 64 KiB")
	}
	read()
	return nil
}

func newParser(source string, s Scope) *parser {
	requireUTF8(source)
	return &parser{Scope: s, tokens: tokenize(source)}
}

func requireUTF8(source string) {
	if at := len(source) - len(strings.TrimLeftFunc(source, isDecoded)); at < len(source) {
		fail(at, "the query is not in UTF-8: save it so")
	}
}

func (p *parser) finish() {
	switch t := p.peek(); {
	case t.is("like"):
		fail(t.at, "write ~ and a regular expression for like, as in event ~ '^World'")
	case t.is("asc"), t.is("desc"):
		fail(t.at, "the lowest comes first, unless - stands before the key, as in -white_elo")
	case t.kind != endToken:
		fail(t.at, "expected an operator such as and, or the end, but found %s", describe(t))
	}
}

// isDecoded is false for the bytes of another character set, and for the zeros of UTF-16 without its mark.
func isDecoded(c rune) bool { return c != utf8.RuneError && c != 0 }

func isKeyword(t token) bool {
	return slices.ContainsFunc([]string{"and", "or", "not", "in", "is", "between"}, t.is)
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	t := p.tokens[0]
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

// accept takes the next token if it is this sign or word.
func (p *parser) accept(text string) bool {
	found := p.peek().is(text)
	if found {
		p.next()
	}
	return found
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		fail(p.peek().at, "expected %s but found %s", text, describe(p.peek()))
	}
}

func describe(t token) string {
	if t.kind == endToken {
		return t.String()
	}
	return strconv.Quote(t.String())
}

// nested parses something one level deeper.
func (p *parser) nested(parse func() *node) *node {
	p.depth++
	if p.depth > maxDepth {
		fail(p.peek().at, "the query is nested more than %d deep", maxDepth)
	}
	n := parse()
	p.depth--
	return n
}

func (p *parser) or() *node { return p.joined("or", opOr, p.and) }

func (p *parser) and() *node { return p.joined("and", opAnd, p.not) }

func (p *parser) joined(word string, o op, part func() *node) *node {
	first := part()
	if !p.peek().is(word) {
		return first
	}
	parts := []*node{asTruth(first)}
	for p.accept(word) {
		parts = append(parts, asTruth(part()))
	}
	return join(o, parts...)
}

func (p *parser) not() *node {
	if p.accept("not") {
		return not(asTruth(p.nested(p.not)))
	}
	return p.comparison()
}

func (p *parser) comparison() *node {
	left := p.sum()
	n := p.comparisonWith(left)
	if _, isRelation := relationOf(p.peek()); isRelation && n != left {
		fail(p.peek().at, "comparisons do not chain: join them with and")
	}
	if n.size > maxNodes {
		fail(n.at, "this is too much to work out for each game: compare the values inside each if, and not the whole of it")
	}
	return n
}

func (p *parser) comparisonWith(left *node) *node {
	if r, isRelation := relationOf(p.peek()); isRelation {
		p.next()
		return compare(left, r, p.sum(), p.Settings)
	}
	switch {
	case p.accept("~"):
		return matches(left, p.sum())
	case p.accept("!~"):
		return not(matches(left, p.sum()))
	case p.accept("is"):
		negated := p.accept("not")
		p.expect("null")
		if negated {
			return not(isNull(left))
		}
		return isNull(left)
	case p.accept("not"):
		return not(p.membership(left))
	case p.peek().is("in") || p.peek().is("between"):
		return p.membership(left)
	}
	return left
}

func (p *parser) membership(left *node) *node {
	if p.accept("between") {
		least := compare(left, atLeast, p.sum(), p.Settings)
		p.expect("and")
		return join(opAnd, least, compare(left, atMost, p.sum(), p.Settings))
	}
	p.expect("in")
	if p.peek().is("(") {
		return isIn(left, p.arguments(), p.Settings)
	}
	right := p.sum()
	if right.kind != list {
		fail(right.at, "in takes a list between parentheses, as in speed in ('blitz', 'rapid')")
	}
	return apply(opListHas, truth, asOperand(left), right)
}

// arguments reads one or more values between parentheses.
func (p *parser) arguments() (args []*node) {
	p.expect("(")
	for more := true; more; more = p.accept(",") {
		args = append(args, p.nested(p.or))
	}
	p.expect(")")
	return args
}
