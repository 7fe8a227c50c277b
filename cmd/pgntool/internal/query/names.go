package query

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/suggest"
)

// value reads a literal, a name, a call or an expression in parentheses.
func (p *parser) value() *node {
	if t := p.peek(); p.Columns != nil && t.kind == nameToken && !isKeyword(t) {
		if n := p.namedColumn(); n != nil {
			return n
		}
	}
	t := p.next()
	switch {
	case t.kind == numberToken:
		value, ok := readNumber([]byte(t.text))
		if !ok {
			fail(t.at, "%q is no number; text goes between quotes", t.text)
		}
		n := numberNode(value, t.at)
		n.text = t.text
		n.hasPoint = strings.Contains(t.text, ".")
		return n
	case t.kind == textToken:
		return textNode(t.text, t.at)
	case t.kind == squaresToken:
		return squaresNode(t)
	case t.is("("):
		n := p.nested(p.or)
		p.expect(")")
		n.isEnclosed = true
		return n
	case t.kind != nameToken || isKeyword(t):
		fail(t.at, "expected a field, a number or text in quotes, but found %s", describe(t))
	}
	name := plainName(t.text)
	if name == "if" {
		return p.branches(t.at)
	}
	// Without parentheses, round is the field.
	if f, isFunction := functions[name]; isFunction && (name != "round" || p.peek().is("(")) {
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
	f := p.Per.Find(name)
	switch {
	case f == nil && field.PerPlayer.Find(name) != nil:
		p.failOnPlayer(name, t.at)
	case f == nil && field.OfPly(name) != nil:
		p.needPly(name+" is a field of a ply", t.at)
	case f == nil:
		p.failUnknown(t)
	case f.Type == field.TagMap:
		fail(t.at, "tags is for export only: name one, as in tag.WhiteTitle")
	case f.ExportOnly:
		fail(t.at, "%s is for export only", name)
	}
	return p.admit(f, t.at)
}

func (p *parser) admit(f *field.Field, at int) *node {
	if err := p.Settings.Admit(f); err != nil {
		fail(at, "%v", err)
	}
	p.fields = append(p.fields, f)
	return fieldNode(f, at)
}

func (p *parser) failOnPlayer(name string, at int) {
	if p.HasPerFlag {
		fail(at, "%s is a field of a player, which needs --per move or --per player", name)
	}
	fail(at, "%s is a field of a player, and a game has two: use one such as white or black_elo, or put it inside any(…) for who moved", name)
}

func (p *parser) needPly(what string, at int) {
	switch {
	case p.Per == field.PerMove:
	case p.HasPerFlag:
		fail(at, "%s, so it needs --per move, or must stand inside a function such as any(…) or count(…)", what)
	default:
		fail(at, "%s, so it must stand inside any(…), all, count, start, final, streak, sequence or eventually", what)
	}
}

func (p *parser) failUnknown(t token) {
	if p.peek().is("(") && slices.Contains(aggregateFunctions, plainName(t.text)) {
		fail(t.at, "%s adds up many rows, so it stands only at the start of a column of pgntool count", t.text)
	}
	if p.peek().is("(") {
		fail(t.at, "no function is named %q%s", t.text, suggest.Nearest(t.text, append(slices.Sorted(maps.Keys(functions)), "if")))
	}
	if _, isSquare := parseSquares(t.text); isSquare {
		fail(t.at, "no field is named %q; write [%[1]s] for squares, or '%[1]s' for text", t.text)
	}
	names := slices.Concat(field.Names(field.GameFields()), field.Names(field.PlayerFields()), field.Names(field.PlyFields()), slices.Sorted(maps.Keys(boardSets)))
	advice := field.Nearest(t.text, slices.DeleteFunc(names, func(name string) bool { return len(name) == 1 }))
	if advice == "" {
		advice = fmt.Sprintf("; write '%s' for text, or tag.%[1]s for a tag", t.text)
	}
	fail(t.at, "no field is named %q (see pgntool fields)%s", t.text, advice)
}
