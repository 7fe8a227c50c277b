package pgn

import "bytes"

const maxNameSize = 64

func isQuote(r rune) bool {
	return r == '"' || r == '“' || r == '”' || r == '„' || r == '«' || r == '»' || r == '″'
}

// opensQuotedTag reports whether `[Name "` stands at i, with one word as its name.
func opensQuotedTag(text cursor, i int) bool {
	if text.at(i) != '[' || text.hasPrefix(i, anchorText) {
		return text.at(i) == '['
	}
	text = text.upTo(i + maxNameSize)
	name := text.skipBlanks(i + 1)
	if c := text.at(name); !isLetter(c) && c != '_' && c < 0xC0 {
		return false
	}
	quote, _ := text.skipSpace(nameEnd(text, name))
	r, _ := text.runeAt(quote)
	return isQuote(r)
}

func nameEnd(text cursor, i int) int {
	for text.has(i) {
		r, size := text.runeAt(i)
		if isSpace(r) || isQuote(r) || r == '[' || r == ']' {
			break
		}
		i += size
	}
	return i
}

// opensTag reports whether the bracket at i starts a tag, where none came just before.
// Without quotes it takes a known name or a tag on the next line to tell it from prose.
func opensTag(text cursor, i int) bool {
	if opensQuotedTag(text, i) {
		return true
	}
	text = text.upTo(i + 4*maxNameSize)
	name := text.skipBlanks(i + 1)
	end := nameEnd(text, name)
	if !isLetter(text.at(name)) || text.at(end) == ']' {
		return false
	}
	line := bytes.TrimSpace(text.slice(end, text.lineEnd(end)))
	next, lineEnds := text.skipSpace(text.lineEnd(end))
	if knownName(text.slice(name, end)) != "" {
		return true
	}
	return bytes.HasSuffix(line, []byte("]")) && lineEnds == 1 && opensQuotedTag(text, next) && !isLeadingEvent(text, next)
}

// lacksOpeningBracket reports whether the line at i is `Name "value"]`.
func lacksOpeningBracket(text cursor, i int) bool {
	if !isLetter(text.at(i)) {
		return false
	}
	text = text.upTo(i + 4*maxNameSize)
	end := text.skipName(i)
	return text.hasPrefix(end, ` "`) && bytes.HasSuffix(bytes.TrimSpace(text.slice(end+2, text.lineEnd(end))), []byte(`"]`))
}

// anyTag reads a tag in any layout, and repairs it if it must. It returns the tag's
// end, or 0 if no tag stands at i.
func (s *Scanner) anyTag(g *Game, text cursor, i int, tag *Tag) int {
	start := i + 1
	switch {
	case text.at(i) != '[':
		if !lacksOpeningBracket(text, i) {
			return 0
		}
		start = i
	case text.at(start) == '%' || text.at(start) == '/' || isDigit(text.at(start)) && bytes.IndexByte(text.slice(i, tagLineEnd(text, start)), '"') < 0:
		return 0
	default:
		if end := strictTag(g, text, start, tag); end > 0 {
			return end
		}
	}
	stop := tagLineEnd(text, start)
	if rest := wrappedTagEnd(text, start, stop); rest > 0 {
		stop = rest
	}
	name, value, size := splitTag(text.slice(start, stop))
	tag.Name = g.keepName(name)
	tag.Value = g.keepValue(value, i)
	g.note(RepairedTag, i, `the tag is not written as [Name "value"]`)
	return start + size
}

// strictTag reads what the standard allows after a tag's bracket, within one line.
func strictTag(g *Game, text cursor, start int, tag *Tag) int {
	name := text.skipBlanks(start)
	end := text.skipName(name)
	open := text.skipBlanks(end)
	if end == name || text.at(open) != '"' {
		return 0
	}
	quote := open + 1
	for ; text.at(quote) != '"'; quote++ {
		if text.at(quote) == '\\' {
			quote++
		}
		if !text.has(quote) || isLineEnd(text.at(quote)) {
			return 0
		}
	}
	bracket := text.skipBlanks(quote + 1)
	if text.at(bracket) != ']' {
		return 0
	}
	// In [Event "The ["Best"] games"] the first "] does not end the tag.
	rest := bytes.TrimSpace(text.slice(bracket+1, tagLineEnd(text, bracket+1)))
	if bytes.HasSuffix(rest, []byte(`"]`)) && !bytes.ContainsAny(rest, "{;") {
		return 0
	}
	tag.Name = text.slice(name, end)
	tag.Value = g.keepValue(text.slice(open+1, quote), start-1)
	return bracket + 1
}

// tagLineEnd is the end of the line, or the start of another tag in it.
func tagLineEnd(text cursor, i int) int {
	for text.has(i) && !isLineEnd(text.at(i)) && (text.at(i) != '[' || !opensQuotedTag(text, i)) {
		i++
	}
	return i
}

// wrappedTagEnd is the end of the next line if an unfinished tag goes on there, or 0.
func wrappedTagEnd(text cursor, start, stop int) int {
	if !isLineEnd(text.at(stop)) || bytes.HasSuffix(bytes.TrimSpace(text.slice(start, stop)), []byte("]")) {
		return 0
	}
	next := text.afterLineEnd(stop)
	end := tagLineEnd(text, next)
	line := bytes.TrimSpace(text.slice(next, end))
	if bytes.HasSuffix(line, []byte(`"]`)) && line[0] != '[' && (line[0] == '"' || bytes.Count(line, []byte(`"`)) == 1) {
		return end
	}
	return 0
}

// splitTag finds the one sensible name and value in a broken tag, and how much of the line they take.
func splitTag(line []byte) (name, value []byte, size int) {
	type quote struct{ start, end int }
	var first, last, closing quote // closing is the last one before a bracket
	quotes := 0
	for i := 0; i < len(line); {
		r, n := closed(line).runeAt(i)
		if isQuote(r) {
			last = quote{i, i + n}
			if quotes == 0 {
				first = last
			}
			quotes++
			if at(line, closed(line).skipBlanks(i+n)) == ']' {
				closing = last
			}
		}
		i += n
	}
	nameStart := closed(line).skipBlanks(0)
	nameStop := nameEnd(closed(line), nameStart)
	valueStart, _ := closed(line).skipSpace(nameStop)
	bracket := bytes.LastIndexByte(line, ']')
	// The first quote opens the value if it follows the name, or if it pairs with the closing one.
	opens := quotes > 0 && (first.start == valueStart && first != closing || closing.start > first.start && quotes == 2)
	if opens {
		nameStop = first.start
		valueStart = first.end
	}
	valueStop := len(bytes.TrimRight(line, " \t\x00\x1a"))
	size = valueStop
	switch {
	case closing.end > 0 && closing.start >= valueStart:
		valueStop = closing.start
		size = closed(line).skipBlanks(closing.end) + 1
	case opens && quotes > 1 && (last.end == valueStop || quotes == 2 && bracket < last.end):
		valueStop = last.start
		size = last.end
	case bracket >= valueStart:
		if bracket != valueStop-1 {
			bracket = valueStart + bytes.IndexByte(line[valueStart:], ']') // moves follow on this line
		}
		valueStop = bracket
		size = bracket + 1
	}
	return bytes.TrimSpace(line[nameStart:nameStop]), bytes.TrimSpace(line[min(valueStart, valueStop):valueStop]), size
}

func (g *Game) keepName(name []byte) []byte {
	start := len(g.spare)
	for i := 0; i < len(name) || i == 0; {
		_, size := closed(name).runeAt(i)
		c := at(name, i)
		if !isNameByte[c] {
			c = '_'
		}
		g.spare = append(g.spare, c)
		i += max(size, 1)
	}
	return g.kept(start)
}

// keepValue unescapes a value, and joins its lines.
func (g *Game) keepValue(value []byte, offset int) []byte {
	start := len(g.spare)
	for i := 0; i < len(value); i++ {
		c, next := value[i], at(value, i+1)
		switch {
		case c == '\\' && (next == '\\' || next == '"'):
			c = next
			i++
		case c == '\\':
			g.note(RepairedTag, offset, "a backslash in the tag is not escaped")
		case isLineEnd(c):
			c = ' '
			i = closed(value).afterLineEnd(i) - 1
		}
		g.spare = append(g.spare, c)
	}
	return g.kept(start)
}
