package query

import (
	"strings"

	"github.com/pgntool/pgntool/rules"
)

const everySquare = ^rules.Bitboard(0)

// squaresNode reads what stands between brackets, such as "c e 7".
func squaresNode(t token) *node {
	n := &node{kind: squareSet, at: t.at}
	items := strings.Fields(strings.ReplaceAll(t.text, ",", " "))
	if len(items) == 0 {
		items = []string{""}
	}
	for _, item := range items {
		squares, ok := parseSquares(item)
		if !ok {
			fail(t.at+1+strings.Index(t.text, item), "%q names no squares: write them as in [e4], [d], [7], [a-c], [a1-d4], [c e 7] or [light]", item)
		}
		n.squares |= squares
	}
	return n
}

// parseSquares reads a colour, or a square, file or rank, or a range between two of the same sort.
func parseSquares(item string) (squares rules.Bitboard, ok bool) {
	switch strings.ToLower(item) {
	case "light":
		return rules.LightSquares, true
	case "dark":
		return rules.DarkSquares, true
	}
	first, last, isRange := strings.Cut(item, "-")
	if !isRange {
		last = first
	}
	if first == "" || len(first) != len(last) {
		return 0, false
	}
	squares = everySquare
	for _, axis := range []struct {
		names string
		line  func(int) rules.Bitboard
	}{{"abcdefgh", rules.FileSquares}, {"12345678", rules.RankSquares}} {
		if first == "" {
			break
		}
		from, to := strings.IndexByte(axis.names, first[0]), strings.IndexByte(axis.names, last[0])
		if from < 0 || to < 0 {
			continue
		}
		var lines rules.Bitboard
		for i := min(from, to); i <= max(from, to); i++ {
			lines |= axis.line(i)
		}
		squares &= lines
		first, last = first[1:], last[1:]
	}
	return squares, first == ""
}

// both is the intersection of two sets. A literal becomes part of the other, where that saves a step.
func both(left, right *node) *node {
	if left.op == opLiteral {
		left, right = right, left
	}
	if right.op != opLiteral || left.op != opBoard && left.op != opLiteral {
		return apply(opBoth, squareSet, left, right)
	}
	within := *left
	within.squares &= right.squares
	within.census = false
	if left.op == opBoard && left.board.census {
		within.watched = within.squares
	}
	return &within
}
