package pgn

// scanMovetext reads from the end of the tags to the end of the game, which it returns.
func (s *Scanner) scanMovetext(g *Game, text []byte, i int) (end int) {
	s.nesting = nesting{open: s.nesting.open[:0]}
	// Only a game with tags may have a blank line and "1." in its middle.
	tagless := len(g.Tags) == 0
	for ended := false; !ended; {
		if g.Excluded && !tagless && !s.Layout {
			if len(g.Tokens) == 0 { // whether there is a move can decide where the game ends
				i = scanPlain(g, text[:min(len(text), i+window+16)], i, false)
			}
			if s.nesting.lineHasMove(g) {
				i = skipPlain(text, i)
			}
		}
		if !s.Layout && !s.nesting.opensVariation(g) {
			i = scanPlain(g, text, i, tagless)
		}
		next, lineEnds := skipSpace(text, i)
		escapes := next
		for next < len(text) && s.isEscape(g.start+next) { // those after the game's end are no part of it
			next, lineEnds = skipSpace(text, lineEnd(text, next))
		}
		s.starved = s.starved || s.open && len(text)-next < lookAhead && (next == len(text) || text[next] == '[')
		if next == len(text) || tagless && i > 0 && lineEnds > 1 && isFirstNumber(text, next) {
			break
		}
		if !isASCII(text[i:escapes]) && string(text[i:escapes]) != byteOrderMark && text[next] != '[' {
			g.note(RepairedStructure, i, "a no-break or zero-width space is read as a space")
		}
		if text[next] == '[' && (opensTag(text, next) || match(text, next, "[/pgn]") > 0) {
			break
		}
		if next > maxGameSize {
			return s.lostEnd(text, next, 0)
		}
		for ; escapes < next; escapes, _ = skipSpace(text, lineEnd(text, escapes)) {
			s.addLayout(g, Escape, escapes, lineEnd(text, escapes), 0)
		}
		i, ended = s.scanToken(g, text, next)
	}
	if len(s.nesting.open) > 0 && !s.nesting.lost {
		g.note(Syntax, s.nesting.open[0].offset, "this variation is never closed")
	}
	return i
}

// lostEnd guesses the end of a game that cannot be followed beyond i.
func (s *Scanner) lostEnd(text []byte, i, minLineEnds int) int {
	end := nextLikelyStart(text, i+1, len(text), minLineEnds)
	if end < 0 {
		end, s.starved = len(text), s.open
	}
	end, _ = trimBefore(text, end)
	return max(end, i+1)
}

// scanToken reads whatever stands at i, and reports whether it ends the game.
func (s *Scanner) scanToken(g *Game, text []byte, i int) (next int, ended bool) {
	switch c := text[i]; {
	case c == '{':
		return s.scanComment(g, text, i)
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
	case c == '$' && isDigit(at(text, i+1)):
		return scanGlyph(g, text, i), false
	default:
		if !isLetter(c) && (!isDigit(c) || at(text, i+1) != '.' || c == '0') {
			if next = s.scanResult(g, text, i); next > i {
				return next, g.Result != NoResult
			}
		}
		if r, size := runeAt(text, i); r == '…' {
			return i + size, false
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
