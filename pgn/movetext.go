package pgn

import "math"

// scanMovetext reads from the end of the tags to the end of the game, which it returns.
func (s *Scanner) scanMovetext(g *Game, text cursor, i int) (end int) {
	s.nesting = nesting{open: s.nesting.open[:0]}
	// Only a game with tags may have a blank line and "1." in its middle.
	tagless := len(g.Tags) == 0
	for ended := false; !ended; {
		if g.Excluded && !tagless && !s.Layout && !s.nesting.described {
			if len(g.Tokens) == 0 { // whether there is a move can decide where the game ends
				i = scanPlain(g, text.upTo(i+window+16).bytes, i, false)
			}
			if s.nesting.lineHasMove(g) {
				i = skipPlain(text.bytes, i)
			}
		}
		if !s.Layout && !s.nesting.opensVariation(g) {
			i = scanPlain(g, text.bytes, i, tagless)
		}
		next, lineEnds := text.skipSpace(i)
		escapes := next
		for text.has(next) && s.isEscape(g.start+next) { // those after the game's end are no part of it
			next, lineEnds = text.skipSpace(text.lineEnd(next))
		}
		if !text.has(next) || tagless && i > 0 && lineEnds > 1 && isFirstNumber(text, next) {
			break
		}
		if !isASCII(text.slice(i, escapes)) && string(text.slice(i, escapes)) != byteOrderMark && text.at(next) != '[' {
			g.note(RepairedStructure, i, "a no-break or zero-width space is read as a space")
		}
		if text.at(next) == '[' && (opensTag(text, next) || text.match(next, "[/pgn]") > 0) {
			break
		}
		if next > maxGameSize {
			return lostEnd(text, next, 0)
		}
		for ; escapes < next; escapes, _ = text.skipSpace(text.lineEnd(escapes)) {
			s.addLayout(g, Escape, escapes, text.lineEnd(escapes), 0)
		}
		i, ended = s.scanToken(g, text, next)
	}
	if len(s.nesting.open) > 0 && !s.nesting.lost {
		g.note(Syntax, s.nesting.open[0].offset, "this variation is never closed")
	}
	return i
}

// lostEnd guesses the end of a game that cannot be followed beyond i.
func lostEnd(text cursor, i, minLineEnds int) int {
	end := nextLikelyStart(text, i+1, math.MaxInt, minLineEnds)
	if end < 0 {
		end = text.end()
	}
	end, _ = trimBefore(text.bytes, end)
	return max(end, i+1)
}

// scanToken reads whatever stands at i, and reports whether it ends the game.
func (s *Scanner) scanToken(g *Game, text cursor, i int) (next int, ended bool) {
	switch c := text.at(i); {
	case c == '{':
		return s.scanComment(g, text, i)
	case (c == ';' || c == ',') && s.isPunctuation(text, i):
	case c == ';':
		return scanRemark(g, text, i), false
	case c == '(':
		s.nesting.openVariation(g, i)
	case c == ')':
		s.nesting.closeVariation(g, i)
	case c == '}':
		g.note(RepairedStructure, i, "a } that closes no comment is dropped")
	case c == ',':
		g.note(RepairedStructure, i, "a comma among the moves is dropped")
	case c == '.':
	case c == '$' && isDigit(text.at(i+1)):
		return scanGlyph(g, text, i), false
	default:
		if !isLetter(c) && (!isDigit(c) || text.at(i+1) != '.' || c == '0') {
			if next = s.scanResult(g, text, i); next > i {
				return next, g.Result != NoResult
			}
		}
		if r, size := text.runeAt(i); r == '…' {
			return i + size, false
		}
		if next, ended = s.scanPrinted(g, text, i); next > i {
			return next, ended
		}
		return s.scanWord(g, text, i), false
	}
	return i + 1, false
}

func (s *Scanner) addLayout(g *Game, kind TokenKind, start, end int, value uint64) {
	if s.Layout {
		g.addToken(kind, start, end, value)
	}
}
