package query

import (
	"fmt"
	"slices"
	"strings"
)

// A doubt is a warning about a part of a query that is valid, but may not mean what it seems to.

// doubts lists those of a tree from left to right, each message once.
func (n *node) doubts() (found []remark) {
	var visit func(*node)
	visit = func(n *node) {
		isKnown := func(r remark) bool { return r.message == n.doubt }
		if n.doubt != "" && len(found) < mostDoubts && !slices.ContainsFunc(found, isKnown) {
			found = append(found, remark{n.at, n.doubt})
		}
		for _, arg := range n.args {
			visit(arg)
		}
	}
	visit(n)
	return found
}

const mostDoubts = 5

// doubtSizes is for "to = [e4]" and "K = [g1]", which read as questions about squares, but compare 1 with 1.
func doubtSizes(left, right *node) string {
	if left.kind != squareSet || right.kind != squareSet || !hasFixedSize(left) && !hasFixedSize(right) {
		return ""
	}
	return "this compares only the sizes of two sets; to ask about their squares, write as in to[e4], K[g1 h1] or to & N"
}

func hasFixedSize(n *node) bool {
	return n.op == opLiteral || n.op == opBoard && n.board.single && n.squares == everySquare
}

// doubtUnrated is for a rating's tag that may be found small, since files write 0 for a player without a rating.
func doubtUnrated(left *node, r relation) string {
	if left.op != opField || r&less == 0 {
		return ""
	}
	own := map[string]string{"WhiteElo": "white_elo", "BlackElo": "black_elo"}[left.field.Tag]
	if own == "" {
		return ""
	}
	return "this also holds for a " + left.field.Tag + " of 0, which stands for no rating; in a query, " + own + " leaves those out"
}

// doubtTextOrder is for text that is put in order and starts like a number, as "2,700" does. A time of day is in order as text.
func doubtTextOrder(text string) string {
	digits := strings.TrimLeft(text, "+- ")
	if digits == "" || digits[0] < '0' || digits[0] > '9' || strings.Contains(text, ":") {
		return ""
	}
	return comparesText(text)
}

func comparesText(text string) string {
	return fmt.Sprintf("this compares text, letter by letter, since %.80q is no number", text)
}
