package pgn

import "unicode/utf8"

// scanPrinted reads what books and bulletins print among the moves: a move in descriptive
// notation, a word for check, or a word that closes the game. It returns i if none stands there.
func (s *Scanner) scanPrinted(g *Game, text cursor, i int) (next int, ended bool) {
	if c := text.at(i); c == '!' || c == '?' || startsAlgebraicMove(text, i) {
		return i, false
	}
	if d, end := describedAt(text, i); end > 0 {
		return s.scanDescribed(g, text, i, d, end)
	}
	if next := skipDashOfNumber(text, i); next > i && isDescribed(text, next) {
		return next, false
	}
	if c := text.at(i); !isLetter(c) && c < utf8.RuneSelf || text.hasPrefix(i, "O-O") || !s.nesting.lineHasMove(g) {
		return i, false
	}
	r := phraseReader{text: text, pos: i}
	if c := r.closing(); c.how != notClosed && !movesGoOn(g, text, r.pos) {
		if c.how == byMate {
			g.note(RepairedMove, i, "a word for mate is dropped")
		} else {
			g.addToken(Comment, i, r.pos, 0)
		}
		return r.pos, s.close(g, text, r.pos, c)
	}
	r.pos = i
	if !r.hasWholeWord(&checkWords) {
		return i, false
	}
	if s.nesting.described && followsMove(g, text, i) {
		return extendMove(g, text, r.pos), false // "O-O ch"
	}
	g.note(RepairedMove, i, "a word for check is dropped")
	return r.pos, false
}

// skipDashOfNumber passes over the dash that Spanish books print after a move number, as in "1.- P4R".
func skipDashOfNumber(text cursor, i int) int {
	if r, size := text.runeAt(i); r == '-' && text.at(i-1) == '.' {
		return text.skipBlanks(i + size)
	}
	return i
}

// startsAlgebraicMove is a quick test for a square such as "f3" in the word at i, or a move number.
func startsAlgebraicMove(text cursor, i int) bool {
	if c := text.at(i); isDigit(c) {
		return c != '0'
	}
	const furthest = 8
	for end := i + furthest; i < end && text.at(i) > ' ' && text.at(i) != '.'; i++ {
		if text.at(i)-'a' < 8 && isDigit(text.at(i+1)) {
			return true
		}
		if text.at(i) == '-' && (text.at(i+1) == 'k' || text.at(i+1) == 'q') {
			return false // "n-kb3"
		}
	}
	return false
}

// describedAt is the move in descriptive notation at i and its end, or 0.
func describedAt(text cursor, i int) (longest Description, end int) {
	if text.at(i)-'a' < 8 && text.at(i+1) == 'x' && isTwoFiles(peekWord(text, i)) {
		return longest, 0 // "cxd" is a pawn's capture sooner than a Spanish knight's
	}
	for _, spanish := range [2]bool{false, true} {
		r := phraseReader{text: text, pos: i, spanish: spanish}
		if d, formEnd := r.move(); formEnd > end {
			longest, end = d, formEnd
		}
	}
	return longest, end
}

// describedEnd is the end of a move at i that only descriptive notation has, or 0.
func describedEnd(text cursor, i int) int {
	if startsAlgebraicMove(text, i) {
		return 0
	}
	d, end := describedAt(text, i)
	if d.Castles {
		return 0
	}
	return end
}

func isDescribed(text cursor, i int) bool { return describedEnd(text, i) > 0 }

// startsTwoDescribed reports whether two descriptive moves stand at i. One alone may be a heading, or the end of a sentence.
func startsTwoDescribed(text cursor, i int) bool {
	end := describedEnd(text, i)
	return end > 0 && isDescribed(text, text.skipBlanks(end))
}

func (s *Scanner) scanDescribed(g *Game, text cursor, i int, d Description, end int) (next int, ended bool) {
	// A longer word is no such move. "B-B4" is read like any other word, and so is all that the fast paths take.
	word := text.slice(i, wordEnd(text, i))
	if i+len(word) > end || i+len(word) == end && looksLikeMove(word) || isPlainMove(word) {
		return i, false
	}
	s.nesting.described = s.nesting.described || !d.Castles
	addMove(g, text, i, end)
	if d.Mate && text.at(end-1) != '#' && !movesGoOn(g, text, end) {
		return end, s.close(g, text, end, closing{how: byMate})
	}
	return end, false
}

// close notes a closing word that ends at i, and reports whether the game ends there too.
func (s *Scanner) close(g *Game, text cursor, i int, c closing) (ended bool) {
	if len(s.nesting.open) > 0 {
		return false
	}
	// "and wins" adds nothing to "Resigns".
	givesResult := c.how != byWin || c.side != NoResult
	if givesResult || g.closing.how == notClosed {
		c.end = i
		c.described = s.nesting.described && givesResult
		g.closing = c
	}
	next, lineEnds := text.skipSpace(i)
	if result, _ := resultAt(text, next); result != NoResult || text.at(next) == '{' || startsAnnotation(text, next) {
		return false
	}
	r := phraseReader{text: text, pos: next}
	return lineEnds > 0 && r.closing().how == notClosed || isFirstNumber(text, next)
}

// movesGoOn reports whether more moves of the game follow the closing word that ends at i.
func movesGoOn(g *Game, text cursor, i int) bool {
	next, lineEnds := text.skipSpace(i)
	if result, _ := resultAt(text, next); result != NoResult {
		return false
	}
	number, end := readNumber(text, next)
	end, dots := skipDots(text, end)
	if number == 1 && dots < 2 {
		return false
	}
	move, _ := text.skipSpace(end)
	if !looksLikeMove(peekWord(text, move)) && !isDescribed(text, move) {
		return false
	}
	if lineEnds < 2 {
		return true
	}
	// After a blank line a book may discuss a move, and a file without tags may start its next game.
	return (number > 0 || g.hasHeader()) && holdsOnlyMovetext(text, move)
}

// startsAnnotation reports whether a line of movetext starts at i with a variation or a glyph.
func startsAnnotation(text cursor, i int) bool {
	return (text.at(i) == '(' || text.at(i) == '$') && holdsOnlyMovetext(text, i)
}

// holdsOnlyMovetext reports whether the line from i on has no prose, but perhaps a closing word.
func holdsOnlyMovetext(text cursor, i int) bool {
	other := findInLine(text, i, otherItem)
	r := phraseReader{text: text, pos: other}
	return other < 0 || r.closing().how != notClosed && r.endsLine()
}

// isPunctuation reports whether the comma or semicolon at i only parts moves, as in "1. P-K4, P-K4; 2. Kt-KB3".
func (s *Scanner) isPunctuation(text cursor, i int) bool {
	if !s.nesting.described || text.at(i) == ',' {
		return s.nesting.described
	}
	next := text.skipBlanks(i + 1)
	if isLineEnd(text.at(next)) {
		return true
	}
	if text.at(i-1) <= ' ' {
		return false
	}
	result, _ := resultAt(text, next)
	r := phraseReader{text: text, pos: next}
	return isDigit(text.at(next)) || result != NoResult || isDescribed(text, next) || r.closing().how != notClosed
}
