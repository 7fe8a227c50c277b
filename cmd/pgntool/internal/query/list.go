package query

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Items splits the values of a flag at the commas between expressions. Names alone may also
// be parted by spaces, which is what PowerShell makes of their commas.
func Items(values []string) []string { return itemsOf(values, isWord) }

func itemsOf(values []string, isName func(string) bool) (items []string) {
	isMore := func(word string) bool { return !isName(word) }
	for _, value := range values {
		for _, item := range splitAtCommas(value) {
			if words := strings.Fields(item); slices.ContainsFunc(words, isMore) || slices.ContainsFunc(words, isReserved) {
				items = append(items, strings.TrimSpace(item))
			} else {
				items = append(items, words...)
			}
		}
	}
	return items
}

func isWord(text string) bool {
	return strings.IndexFunc(text, unicode.IsLetter) == 0 && skipWhile(text, 0, isInWord) == len(text)
}

func isReserved(word string) bool {
	t := token{kind: nameToken, text: word}
	return isKeyword(t) || slices.ContainsFunc([]string{"as", "asc", "desc"}, t.is)
}

// splitAtCommas leaves alone those in quotes, parentheses and brackets.
func splitAtCommas(text string) (items []string) {
	var start, depth int
	var quote rune
	for at, c := range text {
		switch {
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '\'' || c == '"':
			quote = c
		case c == '(' || c == '[':
			depth++
		case c == ')' || c == ']':
			depth--
		case c == ',' && depth <= 0:
			items = append(items, text[start:at])
			start = at + 1
		}
	}
	return append(items, text[start:])
}

// ParseList reads the expressions of a flag, each of which must have a name of its own.
func ParseList(values []string, s Scope) (list []*Expression, err error) {
	for _, item := range Items(values) {
		e, err := ParseExpression(item, s)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(list, func(other *Expression) bool { return other.Name == e.Name }) {
			return nil, fmt.Errorf("%q is named twice", e.Name)
		}
		list = append(list, e)
	}
	return list, nil
}

// SortKey is an expression to sort by.
type SortKey struct {
	*Expression
	IsDescending bool
}

// ParseOrder reads keys to sort by, each perhaps after a "-" for descending.
func ParseOrder(values []string, s Scope) (order []SortKey, err error) {
	for _, item := range itemsOf(values, func(word string) bool { return isWord(strings.TrimLeft(word, "+-")) }) {
		key, err := parseSortKey(strings.TrimPrefix(item, "+"), s)
		if err != nil {
			return nil, err
		}
		order = append(order, key)
	}
	if len(order) == 0 {
		return nil, errors.New("name a field or several, as in date,round")
	}
	return order, nil
}

func parseSortKey(item string, s Scope) (key SortKey, err error) {
	var rest string
	rest, key.IsDescending = strings.CutPrefix(item, "-")
	key.Expression, err = ParseExpression(rest, s)
	if err != nil || !key.IsDescending || !key.tree.isOpenSum() {
		return key, err
	}
	// In "-a + b" the sign belongs to a alone.
	whole, err := ParseExpression(item, s)
	return SortKey{Expression: whole}, err
}

func (n *node) isOpenSum() bool { return (n.op == opAdd || n.op == opSubtract) && !n.isEnclosed }
