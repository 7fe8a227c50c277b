package query

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
)

// subject names a node in a message.
func (n *node) subject() string {
	if n.op == opField {
		return n.field.Name
	}
	return "this"
}

func mismatch(n *node, wanted kind, advice string) {
	fail(n.at, "%s is %v, but %v is needed here%s", n.subject(), n.kind, wanted, advice)
}

func asTruth(n *node) *node {
	switch n.kind {
	case squareSet:
		notEmpty := apply(opNotEmpty, truth, n)
		if n.op == opLiteral {
			notEmpty.warning = "squares alone are the same in every position; say what is on them or moves there, as in P[e4], whites[e4] or to[e4]"
		}
		return notEmpty
	case list:
		return not(isNull(n))
	case number, text:
		mismatch(n, truth, ": compare it with something")
	}
	return n
}

func asSet(n *node) *node {
	if n.kind == truth {
		mismatch(n, squareSet, "; conditions are joined by the words and and or")
	} else if n.kind != squareSet {
		mismatch(n, squareSet, "")
	}
	return n
}

// asNumber is for a value that is compared with a number. Text is read as one, unless it can never be.
func asNumber(n *node) *node {
	switch {
	case n.kind == number:
		return n
	case n.kind == squareSet:
		return apply(opSize, number, n)
	case n.kind == text && n.op == opLiteral:
		value, ok := readNumber([]byte(n.text))
		if !ok {
			fail(n.at, "the text %q is no number, but one is needed here", n.text)
		}
		return numberNode(value, n.at)
	case n.kind == text && n.op == opIf:
		return apply(opIf, number, n.args[0], asNumber(n.args[1]), asNumber(n.args[2]))
	case n.op == opNull:
		return &node{op: opNull, kind: number, at: n.at}
	case n.kind == text && n.field.FromInput && !n.field.NeedsBook:
		return apply(opRead, number, n)
	case n.kind == text && n.field.Name == "rating":
		fail(n.at, "rating is the name of a band, such as '2000-2199': for a number, use mean_elo, white_elo or black_elo")
	case n.kind == text:
		fail(n.at, "%s is text that is never a number: compare it with text in quotes", n.subject())
	case n.kind == list:
		mismatch(n, number, ": to look for one, write 4 in "+n.subject())
	}
	mismatch(n, number, "")
	return nil
}

// asOperand is for arithmetic, which takes no names or other text that is seldom a number.
func asOperand(n *node) *node {
	if n.op == opField && n.kind == text && n.field.Name != "round" && !strings.HasPrefix(n.field.Name, field.TagPrefix) {
		mismatch(n, number, "")
	}
	return asNumber(n)
}

// readNumber reads plain decimal numbers only, not "NaN" or "1e9".
func readNumber(text []byte) (value float64, ok bool) {
	text = bytes.TrimSpace(text)
	digits, points := 0, 0
	for i, c := range text {
		switch {
		case c >= '0' && c <= '9':
			digits++
		case c == '.':
			points++
		case i > 0 || c != '-' && c != '+':
			return 0, false
		}
	}
	const longest = 30
	if digits == 0 || digits > longest || points > 1 {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(text), 64)
	return value, err == nil
}
