package query

import (
	"cmp"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/suggest"
)

// Column is a column of a finished table, by which an expression may sort it.
type Column struct {
	// Field has the column's name, and reads the table. Text is the expression that filled it.
	*field.Field
	Text string
}

// wholeColumn reads the column that is all of the expression, if there is one.
func (p *parser) wholeColumn() *node {
	if p.Columns == nil {
		return nil
	}
	all := p.tokens[:len(p.tokens)-1]
	text := tidy(all, true)
	if len(all) == 1 && all[0].kind == textToken {
		text = all[0].text
	}
	return p.takeColumn(text, len(all))
}

// namedColumn reads a column that is named by a word or by a call, such as mean(plies). It is nil before a function of columns.
func (p *parser) namedColumn() *node {
	t := p.peek()
	size := p.sizeOfCall()
	if n := p.takeColumn(tidy(p.tokens[:size], true), size); n != nil {
		return n
	}
	name := plainName(t.text)
	if f, isFunction := functions[name]; size > 1 && (name == "if" || isFunction && f.op < opAny) {
		return nil
	}
	var names []string
	for _, c := range p.Columns {
		names = append(names, c.Name)
	}
	advice := cmp.Or(suggest.Nearest(t.text, names), "; --columns adds others")
	fail(t.at, "rows are sorted by their columns, which are %s%s", strings.Join(names, ", "), advice)
	return nil
}

// sizeOfCall is the number of tokens in the name that is next, and in any parentheses after it.
func (p *parser) sizeOfCall() (size int) {
	depth := 0
	for size = 1; p.tokens[size].kind != endToken && (depth > 0 || size == 1 && p.tokens[size].is("(")); size++ {
		if p.tokens[size].is("(") {
			depth++
		} else if p.tokens[size].is(")") {
			depth--
		}
	}
	return size
}

// takeColumn takes so many tokens, if their text names a column.
func (p *parser) takeColumn(text string, tokens int) *node {
	at := p.peek().at
	for _, fits := range []func(Column) bool{
		func(c Column) bool { return tokens == 1 && c.Name == p.peek().text && p.peek().kind != numberToken },
		func(c Column) bool { return strings.EqualFold(c.Name, text) },
		func(c Column) bool { return c.Text == text },
	} {
		if i := slices.IndexFunc(p.Columns, fits); i >= 0 {
			p.tokens = p.tokens[tokens:]
			return fieldNode(p.Columns[i].Field, at)
		}
	}
	return nil
}
