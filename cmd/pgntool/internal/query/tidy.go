package query

import "strings"

// tidy writes tokens in one way, whatever the spaces, comments, quotes and case of words.
// Stored reports have a space after the sign of a number in a query. A column's name reads better without.
func tidy(tokens []token, joinsSigns bool) string {
	isAfterSign := false
	var b strings.Builder
	last := token{kind: signToken, text: "("}
	for _, t := range tokens {
		endsValue := last.kind != signToken && !isKeyword(last) || last.is(")")
		joins := isAfterSign || last.is("(") || t.is(")") || t.is(",") || endsValue && (t.is("(") || t.kind == squaresToken)
		if !joins {
			b.WriteByte(' ')
		}
		b.WriteString(t.String())
		isAfterSign = joinsSigns && !endsValue && t.is("-")
		last = t
	}
	return b.String()
}

func (t token) String() string {
	switch {
	case t.kind == endToken:
		return "the end"
	case t.kind == textToken:
		return "'" + strings.ReplaceAll(t.text, "'", "''") + "'"
	case t.kind == squaresToken:
		return "[" + strings.Join(strings.Fields(t.text), " ") + "]"
	case t.kind == nameToken:
		return plainName(t.text)
	case t.is("=="):
		return "="
	case t.is("<>"):
		return "!="
	}
	return t.text
}

// plainName puts a name in lower case, but for a piece's letter and a tag's name.
func plainName(name string) string {
	if len(name) == 1 {
		return name
	}
	word, tag, isTag := strings.Cut(name, ".")
	if isTag {
		return strings.ToLower(word) + "." + tag
	}
	return strings.ToLower(name)
}
