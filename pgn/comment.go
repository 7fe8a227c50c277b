package pgn

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/pgn/internal/lex"
)

type commentShape uint8

const (
	flat       commentShape = iota
	nested                  // its inner braces balance
	unbalanced              // it has an inner brace, and ends at its first closing one
	unclosed
)

// braceCache remembers searches that went far, so that no text is searched twice.
// Its offsets are in the chunk.
type braceCache struct {
	closing  int // the next closing brace, or the chunk's length
	anchor   int // the next game that interrupts a comment, or 0
	noAnchor int // no such game starts between the last comment and here
}

// commentEnd finds the closing brace of the comment that opens at this offset in the chunk.
func (s *Scanner) commentEnd(open int) (end int, shape commentShape) {
	text, cache := s.text(), &s.braces
	if cache.closing <= open {
		cache.closing = lex.Closed(text.Bytes).Find(open, '}')
	}
	end = cache.closing
	if from := max(open, cache.noAnchor); cache.anchor <= open && from < end {
		cache.noAnchor = end
		if bytes.IndexByte(text.Slice(from, end), '"') >= 0 {
			if anchor := nextEvent(text, from, end, interruptsComment); anchor >= 0 {
				cache.anchor, cache.noAnchor = anchor, anchor
			}
		}
	}
	if cache.anchor > open {
		return 0, unclosed
	}
	inner := bytes.IndexByte(text.Slice(open+1, min(end, open+maxGameSize)), '{')
	switch {
	case inner < 0 && (end-open > maxGameSize || !text.Has(end)):
		return 0, unclosed
	case inner < 0:
		return end, flat
	case nextLikelyStart(text, open, open+inner, 2, unbegun) >= 0:
		return 0, unclosed // both braces belong to a later game
	}
	if balanced := balance(text, open, end); balanced > 0 {
		return balanced, nested
	}
	return end, unbalanced
}

var braceOrGameStart = [256]bool{'{': true, '}': true, '[': true, '1': true}

// mostInnerBrackets bounds how deep a search for a closing bracket goes, and so how often any text is searched.
const mostInnerBrackets = 16

// balance is the brace that balances the one at open before the game ends, or 0.
func balance(text lex.Cursor, open, firstClosing int) int {
	within, depth := text.UpTo(open+maxGameSize+1), 0
	for i := open; within.Has(i) && depth <= mostInnerBrackets; i = within.FindAny(i+1, &braceOrGameStart) {
		switch c := text.At(i); {
		case c == '{':
			depth++
		case c == '}':
			depth--
			if depth == 0 {
				return i
			}
		case i > firstClosing && (followsResult(text, i, 0) || isHeader(text, i) || lex.StartsLine(text.Bytes, i) && opensQuotedTag(text, i)):
			return 0
		case lex.StartsLine(text.Bytes, i) && lex.IsFirstNumber(text, i):
			within = within.UpTo(i + longLine) // a brace further on is surely another game's
		}
	}
	return 0
}

// flatCommentEnd is the offset after a comment without inner braces that opens at i, or 0.
// It leaves the braceCache alone, and so may look ahead.
func flatCommentEnd(text lex.Cursor, i int) int {
	if text.At(i) != '{' {
		return 0
	}
	within, end := text.UpTo(i+maxGameSize), i+1
	for within.Has(end) && within.At(end) != '{' && within.At(end) != '}' {
		if within.At(end) == '[' && interruptsComment(text, end) {
			return 0
		}
		end++
	}
	if within.At(end) != '}' {
		return 0
	}
	return end + 1
}

// skipNotes passes over some flat comments and glyphs and the white space after each, whose line ends it counts.
func skipNotes(text lex.Cursor, i int) (next, lineEnds int) {
	const most = 64
	for range most {
		end := flatCommentEnd(text, i)
		if text.At(i) == '$' && lex.IsDigit(text.At(i+1)) {
			_, end = lex.ReadNumber(text, i+1)
		}
		if end == 0 {
			break
		}
		var more int
		i, more = text.SkipSpace(end)
		lineEnds += more
	}
	return i, lineEnds
}

// commentIn is commentEnd for an offset in a game. The comment is not closed if the next game starts before its brace.
func (s *Scanner) commentIn(g *Transcript, text lex.Cursor, i int) (end int, shape commentShape) {
	end, shape = s.commentEnd(g.start + i)
	end -= g.start
	if shape == unbalanced && (end-i > maxGameSize || nextLikelyStart(text, i, end, 1, s.formOf(g, text)) >= 0 || !text.Has(end)) {
		shape = unclosed
	}
	return end, shape
}

// scanComment reads the comment that opens at i. If it is never closed, the game ends.
func (s *Scanner) scanComment(g *Transcript, text lex.Cursor, i int) (next int, ended bool) {
	if n := slices.IndexFunc(s.assumed.Braces, func(b Brace) bool { return b.Open == i }); n >= 0 {
		g.addToken(Comment, i+1, s.assumed.Braces[n].End, 0)
		return s.assumed.Braces[n].Next, false
	}
	end, shape := s.commentIn(g, text, i)
	switch shape {
	case unclosed:
		g.Report(Syntax, i, "this comment is never closed")
		s.nesting.lost = true
		return lostEnd(text, i, 1, s.formOf(g, text)), true
	case nested:
		g.Report(RepairedStructure, i, innerBraces)
	case unbalanced:
		g.Signs.InnerBrace = true
	}
	g.addToken(Comment, i+1, end, 0)
	return end + 1, false
}

const innerBraces = "the comment has braces inside, which are written as parentheses"

// scanRemark reads the comment from the semicolon at i to the end of its line.
func scanRemark(g *Transcript, text lex.Cursor, i int) (end int) {
	end = remarkEnd(text, i)
	if bracesMustGo(text.Slice(i+1, end)) {
		g.Report(RepairedStructure, i, innerBraces)
	}
	g.addToken(Comment, i+1, end, 0)
	return end
}
