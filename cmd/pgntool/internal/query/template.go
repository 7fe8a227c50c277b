package query

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// Template is text in which {X} stands for the value of an expression.
type Template struct {
	Values []*Expression
	// Texts has what stands before each value, and after the last.
	Texts []string
}

// ParseTemplate reads a template, in which a doubled brace stands for one. An error shows its place with a caret.
func ParseTemplate(source string, s Scope) (*Template, error) {
	t := &Template{}
	return t, catch(source, func() {
		requireUTF8(source)
		var text strings.Builder
		for at := 0; at < len(source); at++ {
			switch rest := source[at:]; {
			case strings.HasPrefix(rest, "{{"), strings.HasPrefix(rest, "}}"):
				text.WriteByte(rest[0])
				at++
			case rest[0] == '{':
				p := &parser{Scope: s, tokens: tokensInBraces(source, at)}
				at = p.tokens[len(p.tokens)-1].at
				t.Values = append(t.Values, p.expression(source, (*parser).inTemplate))
				t.Texts = append(t.Texts, text.String())
				text.Reset()
			default:
				text.WriteByte(rest[0])
			}
		}
		t.Texts = append(t.Texts, text.String())
	})
}

// tokensInBraces reads up to the brace that closes the one at open. That is where its end token stands.
func tokensInBraces(source string, open int) (tokens []token) {
	const advice = "write a field or an expression between braces, as in {white}, or {{ for a brace itself"
	for at := open + 1; ; {
		at = skipWhile(source, at, unicode.IsSpace)
		switch {
		case at == len(source):
			fail(open, "this { is never closed: %s", advice)
		case source[at] == '}' && len(tokens) > 0:
			return append(tokens, token{kind: endToken, at: at})
		case strings.IndexByte("{}:", source[at]) >= 0:
			fail(at, "%q has no meaning here: %s", source[at], advice)
		}
		var next token
		next, at = readToken(source, at)
		tokens = append(tokens, next)
	}
}

func (p *parser) inTemplate() *node {
	if f := p.loneField(); f != nil && f.Type == field.TagMap {
		fail(p.peek().at, "tags does not fit into a template: name one, as in {tag.WhiteTitle}")
	}
	p.ForExport = true
	return p.column()
}

// Filler appends a template as it is filled in for a row. It belongs to one goroutine.
type Filler func(dst []byte, r *field.Row) []byte

// Guard makes harmless the text from start on, which is a value that came from the input.
type Guard func(filled []byte, start int) []byte

// Compile makes a filler. A null gives nothing, the entries of a list have spaces between them, and no value breaks the line.
// The guard may be nil.
func (t *Template) Compile(guard Guard) Filler {
	values := make([]Filler, len(t.Values))
	for i, f := range CompileAll(t.Values) {
		values[i] = fillerOf(f, guard)
	}
	return func(dst []byte, r *field.Row) []byte {
		for i, value := range values {
			dst = value(append(dst, t.Texts[i]...), r)
		}
		return append(dst, t.Texts[len(values)]...)
	}
}

func fillerOf(f *field.Field, guard Guard) Filler {
	if f.List != nil {
		return f.ListAppender(' ')
	}
	return func(dst []byte, r *field.Row) []byte {
		filled, _ := f.AppendValue(dst, r)
		if !f.FromInput {
			return filled
		}
		joinLines(filled[len(dst):])
		if guard != nil {
			return guard(filled, len(dst))
		}
		return filled
	}
}

func joinLines(text []byte) {
	for at := bytes.IndexAny(text, "\r\n"); at >= 0; at = bytes.IndexAny(text, "\r\n") {
		text[at] = ' '
		text = text[at:]
	}
}
