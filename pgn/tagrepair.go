package pgn

import "bytes"

const maxNameSize = 64

func isQuote(r rune) bool {
	return r == '"' || r == '“' || r == '”' || r == '„' || r == '«' || r == '»' || r == '″'
}

// opensQuotedTag reports whether `[Name "` stands at i, with one word as its name.
func opensQuotedTag(text []byte, i int) bool {
	if at(text, i) != '[' || hasPrefixAt(text, i, anchorText) {
		return at(text, i) == '['
	}
	text = text[:min(i+maxNameSize, len(text))]
	name := skipBlanks(text, i+1)
	if c := at(text, name); !isLetter(c) && c != '_' && c < 0xC0 {
		return false
	}
	quote, _ := skipSpace(text, nameEnd(text, name))
	r, _ := runeAt(text, quote)
	return isQuote(r)
}

func nameEnd(text []byte, i int) int {
	for i < len(text) {
		r, size := runeAt(text, i)
		if isSpace(r) || isQuote(r) || r == '[' || r == ']' {
			break
		}
		i += size
	}
	return i
}

// opensTag reports whether the bracket at i starts a tag, where none came just before.
// Without quotes it takes a known name or a tag on the next line to tell it from prose.
func opensTag(text []byte, i int) bool {
	if opensQuotedTag(text, i) {
		return true
	}
	text = text[:min(i+4*maxNameSize, len(text))]
	name := skipBlanks(text, i+1)
	end := nameEnd(text, name)
	if !isLetter(at(text, name)) || at(text, end) == ']' {
		return false
	}
	line := bytes.TrimSpace(text[end:lineEnd(text, end)])
	next, lineEnds := skipSpace(text, lineEnd(text, end))
	return knownName(text[name:end]) != "" || bytes.HasSuffix(line, []byte("]")) && lineEnds == 1 && opensQuotedTag(text, next) && !isAnchor(text, next)
}

// lacksOpeningBracket reports whether the line at i is `Name "value"]`.
func lacksOpeningBracket(text []byte, i int) bool {
	if !isLetter(text[i]) {
		return false
	}
	text = text[:min(i+4*maxNameSize, len(text))]
	end := i
	for end < len(text) && isNameByte[text[end]] {
		end++
	}
	return hasPrefixAt(text, end, ` "`) && bytes.HasSuffix(bytes.TrimSpace(text[end+2:lineEnd(text, end)]), []byte(`"]`))
}

// anyTag reads a tag in any layout, and repairs it if it must. It returns the tag's
// end, or 0 if no tag stands at i.
func (s *Scanner) anyTag(g *Game, text []byte, i int, tag *Tag) int {
	start := i + 1
	s.starved = s.starved || s.open && !isDigit(text[i]) && tagLineEnd(text, start) == len(text)
	switch {
	case text[i] != '[':
		if !lacksOpeningBracket(text, i) {
			return 0
		}
		start = i
	case at(text, start) == '%' || at(text, start) == '/' || isDigit(at(text, start)) && bytes.IndexByte(text[i:tagLineEnd(text, start)], '"') < 0:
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
	name, value, size := splitTag(text[start:stop])
	tag.Name, tag.Value = g.keepName(name), g.keepValue(value, i)
	g.note(RepairedTag, i, `the tag is not written as [Name "value"]`)
	return start + size
}

// strictTag reads what the standard allows after a tag's bracket, within one line.
func strictTag(g *Game, text []byte, start int, tag *Tag) int {
	name := skipBlanks(text, start)
	end := name
	for end < len(text) && isNameByte[text[end]] {
		end++
	}
	open := skipBlanks(text, end)
	if end == name || at(text, open) != '"' {
		return 0
	}
	quote := open + 1
	for ; at(text, quote) != '"'; quote++ {
		if at(text, quote) == '\\' {
			quote++
		}
		if quote >= len(text) || isLineEnd(text[quote]) {
			return 0
		}
	}
	bracket := skipBlanks(text, quote+1)
	if at(text, bracket) != ']' {
		return 0
	}
	// In [Event "The ["Best"] games"] the first "] does not end the tag.
	if rest := bytes.TrimSpace(text[bracket+1 : tagLineEnd(text, bracket+1)]); bytes.HasSuffix(rest, []byte(`"]`)) && !bytes.ContainsAny(rest, "{;") {
		return 0
	}
	tag.Name, tag.Value = text[name:end], g.keepValue(text[open+1:quote], start-1)
	return bracket + 1
}

// tagLineEnd is the end of the line, or the start of another tag in it.
func tagLineEnd(text []byte, i int) int {
	for i < len(text) && !isLineEnd(text[i]) && (text[i] != '[' || !opensQuotedTag(text, i)) {
		i++
	}
	return i
}

// wrappedTagEnd is the end of the next line if an unfinished tag goes on there, or 0.
func wrappedTagEnd(text []byte, start, stop int) int {
	if !isLineEnd(at(text, stop)) || bytes.HasSuffix(bytes.TrimSpace(text[start:stop]), []byte("]")) {
		return 0
	}
	next := afterLineEnd(text, stop)
	end := tagLineEnd(text, next)
	line := bytes.TrimSpace(text[next:end])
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
		r, n := runeAt(line, i)
		if isQuote(r) {
			if last = (quote{i, i + n}); quotes == 0 {
				first = last
			}
			if quotes++; at(line, skipBlanks(line, i+n)) == ']' {
				closing = last
			}
		}
		i += n
	}
	nameStart := skipBlanks(line, 0)
	nameStop := nameEnd(line, nameStart)
	valueStart, _ := skipSpace(line, nameStop)
	bracket := bytes.LastIndexByte(line, ']')
	// The first quote opens the value if it follows the name, or if it pairs with the closing one.
	opens := quotes > 0 && (first.start == valueStart && first != closing || closing.start > first.start && quotes == 2)
	if opens {
		nameStop, valueStart = first.start, first.end
	}
	valueStop := len(bytes.TrimRight(line, " \t\x00\x1a"))
	size = valueStop
	switch {
	case closing.end > 0 && closing.start >= valueStart:
		valueStop, size = closing.start, skipBlanks(line, closing.end)+1
	case opens && quotes > 1 && (last.end == valueStop || quotes == 2 && bracket < last.end):
		valueStop, size = last.start, last.end
	case bracket >= valueStart:
		if bracket != valueStop-1 {
			bracket = valueStart + bytes.IndexByte(line[valueStart:], ']') // moves follow on this line
		}
		valueStop, size = bracket, bracket+1
	}
	return bytes.TrimSpace(line[nameStart:nameStop]), bytes.TrimSpace(line[min(valueStart, valueStop):valueStop]), size
}

func (g *Game) keepName(name []byte) []byte {
	start := len(g.spare)
	for i := 0; i < len(name) || i == 0; {
		_, size := runeAt(name, i)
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
			c, i = ' ', afterLineEnd(value, i)-1
		}
		g.spare = append(g.spare, c)
	}
	return g.kept(start)
}
