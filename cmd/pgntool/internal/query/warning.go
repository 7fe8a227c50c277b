package query

import (
	"fmt"
	"slices"
	"strings"
)

// A warning is about a part of a query that is valid, but may not mean what it seems to.

// warnings lists those of a tree from left to right, each message once.
func (n *node) warnings() (found []remark) {
	var visit func(*node)
	visit = func(n *node) {
		isKnown := func(r remark) bool { return r.message == n.warning }
		if n.warning != "" && len(found) < mostWarnings && !slices.ContainsFunc(found, isKnown) {
			found = append(found, remark{n.at, n.warning})
		}
		for _, arg := range n.args {
			visit(arg)
		}
	}
	visit(n)
	return found
}

func (n *node) warningsIn(source string) (worded []string) {
	for _, warning := range n.warnings() {
		worded = append(worded, warning.in(source))
	}
	return worded
}

const mostWarnings = 5

// sizesWarning is for "from != to" and "to = N", which read as questions about squares, but compare sizes.
func sizesWarning(left, right *node) string {
	if left.kind != squareSet || right.kind != squareSet || !hasFixedSize(left) && !hasFixedSize(right) {
		return ""
	}
	return "this compares only the sizes of two sets; to ask whether they share a square, write as in to & N"
}

func hasFixedSize(n *node) bool { return n.op == opLiteral || isOneSquare(n) }

func isOneSquare(n *node) bool { return n.op == opBoard && n.board.single && n.squares == everySquare }

// oneSquareWarning is for "K = [g1 h1]".
func oneSquareWarning(left, list *node) string {
	if !isOneSquare(left) || list.squares.Count() == 1 {
		return ""
	}
	return "one square is never equal to several; to ask whether it is among them, write as in K[g1 h1]"
}

// textOrderWarning is for text that is put in order and starts like a number, as "2,700" does. A time of day is in order as text.
func textOrderWarning(text string) string {
	digits := strings.TrimLeft(text, "+- ")
	if digits == "" || digits[0] < '0' || digits[0] > '9' || strings.Contains(text, ":") {
		return ""
	}
	return comparesText(text)
}

func comparesText(text string) string {
	return fmt.Sprintf("this compares text, since %.80q is no number", text)
}
