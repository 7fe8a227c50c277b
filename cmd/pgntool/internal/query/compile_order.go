package query

import (
	"bytes"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// orderTexts puts two texts in the order of a sort. Only the same text is equal.
func (c compiler) orderTexts(left *node, wanted relation, right *node) test {
	first, second := c.words(left), c.words(right)
	if wanted != equal {
		order := textOrderOf(left, right)
		first, second = ranked(first, order), ranked(second, order)
	}
	return func(r *field.Row) bool {
		a, firstKnown := first(r)
		b, secondKnown := second(r)
		return firstKnown && secondKnown && wanted.holds(bytes.Compare(a, b))
	}
}

func textOrderOf(left, right *node) field.TextOrder {
	switch {
	case left.op != opField:
		return field.ByValue // as for computed text in a sort
	case right.op != opField:
		return left.field.TextOrder()
	}
	return max(left.field.TextOrder(), right.field.TextOrder())
}

// ranked gives the key of a text in its place.
func ranked(get words, order field.TextOrder) words {
	var ranker field.Ranker
	var key []byte
	return func(r *field.Row) (_ []byte, known bool) {
		text, _ := get(r)
		key, known = ranker.AppendKey(key[:0], text, order)
		return key, known
	}
}

// orderRound compares a round with a number. One such as "Final" is neither less nor greater.
func orderRound(get words, wanted relation, numeral string) test {
	var ranker field.Ranker
	bound, _ := ranker.AppendKey(nil, []byte(numeral), field.ByParts)
	var key []byte
	return func(r *field.Row) (known bool) {
		round, _ := get(r)
		if key, known = ranker.AppendKey(key[:0], round, field.ByParts); !known {
			return false
		}
		if first := bytes.TrimSpace(round)[0]; first < '0' || first > '9' {
			r.CannotReadNumber()
			return false
		}
		return wanted.holds(bytes.Compare(key, bound))
	}
}
