package pgn

import "bytes"

// roster is the standard's seven tags, in their order.
var roster = [...]string{"Event", "Site", "Date", "Round", "White", "Black", "Result"}

// knownTags are those whose names mean something to a reader.
var knownTags = append(roster[:], "FEN", "SetUp", "Variant")

var isNameByte = func() (table [256]bool) {
	for c := range table {
		table[c] = isLetter(byte(c)) || isDigit(byte(c)) || c == '_'
	}
	return table
}()

// scanTags reads the tag section. It returns where that ends, and whether
// movetext may follow rather than the next game.
func (s *Scanner) scanTags(g *Game, text []byte) (end int, more bool) {
	var seen [4]uint64 // a bit for each name's hash, so that few names need a search
	s.names = nil
	var afterBlank struct{ tags, end int } // the section before its last blank line
	for i := 0; i < len(text) && i <= maxGameSize; {
		tag := Tag{Offset: i}
		next := plainTag(text, i, &tag)
		if next == 0 {
			if next = s.anyTag(g, text, i, &tag); next == 0 {
				break
			}
		}
		earlier := -1
		hash := (uint(len(tag.Name))*41 + uint(tag.Name[0])*13 + uint(tag.Name[len(tag.Name)/2])*5 + uint(tag.Name[len(tag.Name)-1])) & 255
		if seen[hash>>6]>>(hash&63)&1 != 0 {
			earlier = s.findTag(g, tag.Name)
		}
		seen[hash>>6] |= 1 << (hash & 63)
		switch {
		case i > 0 && string(tag.Name) == "Event" && isAnchor(text, i):
			g.dropTagsFrom(len(g.Tags), end)
			return end, false
		case earlier < 0:
			g.Tags = append(g.Tags, tag)
		case earlier < afterBlank.tags:
			g.dropTagsFrom(afterBlank.tags, afterBlank.end)
			return afterBlank.end, false
		default:
			g.Tags[earlier].Value = tag.Value
			g.note(RepairedTag, i, "the tag is repeated, and its last value counts")
		}
		end = next
		if i = next + 1; at(text, next) != '\n' || at(text, i) != '[' {
			var blank bool
			if i, end, blank = s.skipToTag(g, text, next); blank {
				afterBlank.tags, afterBlank.end = len(g.Tags), end
			}
		}
	}
	g.fixTagCase()
	return end, true
}

// skipToTag passes over white space and escape lines, and over remarks that stand
// directly between two tags. It returns the next place and the section's end so far.
func (s *Scanner) skipToTag(g *Game, text []byte, from int) (next, end int, blank bool) {
	for next, end = from, from; ; {
		var lineEnds int
		next, lineEnds = skipSpace(text, next)
		blank = blank || lineEnds > 1
		if next == len(text) || text[next] != ';' && !s.isEscape(g.start+next) {
			return next, end, blank
		}
		after := lineEnd(text, next)
		if text[next] == ';' {
			if tag, lineEnds := skipSpace(text, after); blank || lineEnds > 1 || !opensQuotedTag(text, tag) || isAnchor(text, tag) {
				return next, end, blank
			}
			g.addToken(Comment, next+1, after, 0)
			end = after
		}
		next = after
	}
}

func (g *Game) dropTagsFrom(count, end int) {
	g.Tags = g.Tags[:count]
	for len(g.Problems) > 0 && g.Problems[len(g.Problems)-1].Offset >= end {
		g.Problems = g.Problems[:len(g.Problems)-1]
	}
	for len(g.Tokens) > 0 && g.Tokens[len(g.Tokens)-1].Offset() > end {
		g.Tokens = g.Tokens[:len(g.Tokens)-1]
	}
	g.fixTagCase()
}

// plainTag reads `[Name "value"]` with no escapes, alone on the rest of its line.
// It returns the tag's end, or 0.
func plainTag(text []byte, i int, tag *Tag) int {
	name := i + 1
	space := name
	for space < len(text) && isNameByte[text[space]] {
		space++
	}
	if text[i] != '[' || space == name || !hasPrefixAt(text, space, ` "`) {
		return 0
	}
	for quote := space + 2; quote+16 <= len(text); quote += 8 {
		w := load(text[quote:])
		if flags := flagEqual(w, '"') | flagEqual(w, '\\') | flagBelow(w, ' '); flags != 0 {
			quote += firstFlag(flags)
			if !hasPrefixAt(text, quote, `"]`) || !isLineEnd(text[quote+2]) {
				break
			}
			tag.Name, tag.Value = text[name:space], text[space+2:quote]
			return quote + 2
		}
	}
	return 0
}

// findTag is the index of the tag with this name, or -1.
func (s *Scanner) findTag(g *Game, name []byte) int {
	const many = 64
	if len(g.Tags) <= many {
		for i := range g.Tags {
			if bytes.Equal(g.Tags[i].Name, name) {
				return i
			}
		}
		return -1
	}
	if s.names == nil {
		s.names = map[string]int{}
	}
	for i := len(s.names); i < len(g.Tags); i++ {
		s.names[string(g.Tags[i].Name)] = i
	}
	if i, ok := s.names[string(name)]; ok {
		return i
	}
	return -1
}

// fixTagCase respells names such as "fen", without which a game would start from the wrong position.
func (g *Game) fixTagCase() {
	for i := range g.Tags {
		tag := &g.Tags[i]
		name := tag.Name
		if len(name) > len("Variant") || name[0] < 'a' && at(name, 1) >= 'a' && string(name) != "Fen" && string(name) != "Setup" {
			continue
		}
		if known := knownName(name); known != "" && g.tagIndex(known) < 0 {
			tag.Name = keep(g, known)
			g.note(RepairedTag, tag.Offset, "the tag's name is in the wrong letter case")
		}
	}
}

// knownName is the proper spelling of a known tag's name in any letter case, or "".
func knownName(name []byte) string {
	for _, known := range knownTags {
		if len(known) == len(name) && known[0] == name[0]&^0x20 && bytes.EqualFold(name, []byte(known)) {
			return known
		}
	}
	return ""
}
