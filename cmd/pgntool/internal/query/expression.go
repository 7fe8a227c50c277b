package query

import (
	"math"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// Scope says which names may stand in an expression.
type Scope struct {
	Settings *field.Settings
	Per      field.Per
	// HasPerFlag is set if the user can ask for other rows with --per.
	HasPerFlag bool
	// ForExport lets a field stand alone that has several values, or is for export only.
	ForExport bool
	// Columns, unless nil, takes the place of all fields.
	Columns []Column
}

// Expression is a checked expression of any type. It may stand wherever a field may.
type Expression struct {
	// Text is the expression in its one spelling. Name is the word after "as", or else Text.
	Text, Name string
	// Fields is those that it names.
	Fields []*field.Field
	// Warnings says what may not mean what it seems to. Each has several lines.
	Warnings []string

	tree *node
}

// ParseExpression reads an expression, which may end in "as NAME". An error shows its place with a caret.
func ParseExpression(text string, s Scope) (*Expression, error) {
	return parseExpression(text, s, (*parser).column)
}

// ParseTest reads an expression that is true or false.
func ParseTest(text string, s Scope) (*Expression, error) {
	return parseExpression(text, s, func(p *parser) *node { return asTruth(p.or()) })
}

// OfField is the expression that is one field of a game.
func OfField(f *field.Field) *Expression {
	return &Expression{Text: f.Name, Name: f.Name, Fields: []*field.Field{f}, tree: fieldNode(f, 0)}
}

func parseExpression(text string, s Scope, read func(*parser) *node) (e *Expression, err error) {
	err = catch(text, func() { e = newParser(text, s).expression(text, read) })
	return e, err
}

// expression reads all the tokens, which are of a source.
func (p *parser) expression(source string, read func(*parser) *node) *Expression {
	all := p.tokens
	e := &Expression{tree: read(p)}
	e.Text = tidy(all[:len(all)-len(p.tokens)], true)
	e.Name = p.alias(e.Text)
	p.finish()
	e.Fields = p.fields
	e.Warnings = e.tree.warningsIn(source)
	return e
}

// column reads an expression whose value is shown. A set of squares is shown as its size.
func (p *parser) column() *node {
	if n := p.wholeColumn(); n != nil {
		return n
	}
	if f := p.loneField(); f != nil && p.ForExport {
		return p.admit(f, p.next().at)
	}
	n := p.or()
	switch n.kind {
	case squareSet:
		return asNumber(n)
	case list:
		fail(n.at, "%s is a list, but one value is needed here; to look for one, write 4 in %[1]s", n.subject())
	}
	return n
}

// loneField is the field that is all of the expression, or nil.
func (p *parser) loneField() *field.Field {
	if p.peek().kind != nameToken || p.tokens[1].kind != endToken && !p.tokens[1].is("as") {
		return nil
	}
	return p.Per.Find(plainName(p.peek().text))
}

func (p *parser) alias(otherwise string) string {
	if !p.accept("as") {
		return otherwise
	}
	t := p.next()
	if t.kind != nameToken && t.kind != textToken || t.text == "" {
		fail(t.at, "as is followed by a name, which is a word or text in quotes")
	}
	return t.text
}

// String is the expression with its name, as a report records it.
func (e *Expression) String() string {
	if e.Name == e.Text {
		return e.Text
	}
	name := token{kind: textToken, text: e.Name}
	if isWord(e.Name) {
		return e.Text + " as " + e.Name
	}
	return e.Text + " as " + name.String()
}

// NameIn is the name of the expression that a report has recorded.
func NameIn(recorded string) string {
	name := recorded
	_ = catch(recorded, func() { // what is no expression is its own name
		tokens := tokenize(recorded)
		if as := len(tokens) - 3; as > 0 && tokens[as].is("as") {
			name = tokens[as+1].text
		}
	})
	return name
}

// Reads is how much of a game the value depends on.
func (e *Expression) Reads() field.Reads { return e.tree.depth }

// Uses reports whether the expression names such a field.
func (e *Expression) Uses(such func(*field.Field) bool) bool {
	return slices.ContainsFunc(e.Fields, such)
}

// Compile makes the expression a field. Its getters belong to one goroutine. They leave the row on its ply, if they need one.
func (e *Expression) Compile() *field.Field {
	n := e.tree
	if n.op == opField {
		named := *n.field
		named.Name = e.Name
		return &named
	}
	c := compiler{onPly: n.stage == field.OnPly, hasPosition: n.needsPosition}
	f := &field.Field{Name: e.Name, Stage: n.stage, Reads: n.depth, IsWide: true}
	switch n.kind {
	case truth:
		f.Type = field.Boolean
		f.Truth = c.test(n)
	case text:
		f.FromInput = true
		f.Append = appending(c.words(n))
	default:
		f.Number = finite(c.amount(n))
		f.Type = field.Decimal
		if n.isWhole() {
			f.Type = field.Integer
		}
	}
	return f
}

// CompileAll compiles each of some expressions.
func CompileAll(expressions []*Expression) (fields []*field.Field) {
	for _, e := range expressions {
		fields = append(fields, e.Compile())
	}
	return fields
}

func appending(get words) func([]byte, *field.Row) ([]byte, bool) {
	return func(dst []byte, r *field.Row) ([]byte, bool) {
		text, known := get(r)
		return append(dst, text...), known
	}
}

// finite makes a null of a number that has overflowed.
func finite(get amount) amount {
	return func(r *field.Row) float64 {
		n := get(r)
		switch {
		case n == 0:
			return 0 // and not -0
		case !math.IsInf(n, 0):
			return n
		}
		return field.Null
	}
}

// isWhole reports whether a number never has a fraction.
func (n *node) isWhole() bool {
	switch n.op {
	case opLiteral:
		return n.number == math.Trunc(n.number) && !n.hasPoint
	case opField:
		return n.field.Type == field.Integer
	case opRead, opDivide:
		return false
	case opAdd, opSubtract, opMultiply, opRemainder, opAbs:
		return !slices.ContainsFunc(n.args, hasFraction)
	case opIf:
		return !slices.ContainsFunc(n.args[1:], hasFraction)
	}
	return true
}

func hasFraction(n *node) bool { return !n.isWhole() }
