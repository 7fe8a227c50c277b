package pgn

import (
	"bytes"
	"slices"
)

// maxHeaderSize bounds the look from an Event tag to the tag after it.
const maxHeaderSize = 2 << 10

// headerAt reports whether a header starts at i: an Event tag that another tag follows.
// It is stacked if that tag stands on a later line.
func headerAt(text cursor, i int) (found, stacked bool) {
	if !text.hasPrefix(i, anchorText) {
		return false, false
	}
	text = text.upTo(i + maxHeaderSize)
	closing := bytes.LastIndex(text.slice(i, tagLineEnd(text, i+1)), []byte(`"]`))
	if closing < 0 {
		return false, false
	}
	next, lineEnds := text.skipSpace(i + closing + len(`"]`))
	found = opensQuotedTag(text, next) && !text.hasPrefix(next, anchorText)
	return found, found && lineEnds > 0
}

func isHeader(text cursor, i int) bool {
	found, _ := headerAt(text, i)
	return found
}

func isStackedHeader(text cursor, i int) bool {
	_, stacked := headerAt(text, i)
	return stacked
}

// interruptsComment reports whether a game starts at i although a comment is open.
// A header within one line may be a quotation.
func interruptsComment(text cursor, i int) bool {
	return isStackedHeader(text, i) || isAnchor(text, i)
}

// nextEvent is the first Event tag that passes a test, or -1. It looks between two
// offsets that have already been read.
func nextEvent(text cursor, from, to int, passes func(cursor, int) bool) int {
	for from < to {
		// The name is rarer than the bracket, which every clock comment has.
		n := bytes.Index(text.slice(from+1, to), []byte(anchorText[1:]))
		if n < 0 {
			break
		}
		from += n
		if passes(text, from) {
			return from
		}
		from++
	}
	return -1
}

// remarkEnd is the end of the line that the ; or % at i sets aside, or the start of a
// game that cuts it short. An Event tag directly after the sign is merely commented out.
func remarkEnd(text cursor, i int) int {
	end := text.lineEnd(i)
	if header := nextEvent(text, text.skipBlanks(i+1)+1, end, isStackedHeader); header >= 0 {
		return header
	}
	return end
}

// nextGameInTags tells whether the tag at i shows that a game's tags were cut short
// and another game's follow. earlier is the index of a tag with the same name, or -1.
// It returns how many tags the first game keeps, and where the second starts.
func nextGameInTags(g *Game, text cursor, i, earlier int) (tags, start int, found bool) {
	if isHeader(text, i) {
		before, lineEnds := trimBefore(text.bytes, i)
		followsCutTag := lineEnds == 0 && text.at(before-1) != ']' && text.at(before-1) != '>'
		return len(g.Tags), i, followsCutTag || earlier >= 0 && !isDoubled(g, text, i)
	}
	// Where Event is not the first tag, only the return of the first shows a second game.
	if earlier != 0 {
		return 0, 0, false
	}
	const most = 64
	event := slices.IndexFunc(g.Tags[:min(len(g.Tags), most)], func(tag Tag) bool { return string(tag.Name) == "Event" })
	switch {
	case event <= 0:
		return 0, 0, false
	case eventFollows(text, i):
		return len(g.Tags), i, true
	}
	return event, g.Tags[event].Offset, true
}

// isDoubled reports whether the Event tag at i merely repeats the game's only tag.
func isDoubled(g *Game, text cursor, i int) bool {
	return len(g.Tags) == 1 && bytes.Equal(bytes.TrimSpace(text.slice(0, i)), bytes.TrimSpace(text.slice(i, tagLineEnd(text, i+1))))
}

// eventFollows reports whether Event is among the tags that stand together from i on.
func eventFollows(text cursor, i int) bool {
	text = text.upTo(i + maxHeaderSize)
	for lineEnds := 0; lineEnds < 2 && opensQuotedTag(text, i); {
		if text.hasPrefix(i, anchorText) {
			return !startsSection(text.bytes, i)
		}
		i, lineEnds = text.skipSpace(tagLineEnd(text, i+1))
	}
	return false
}

// hasHeader reports whether a game has tags besides those that give its starting position.
// Files without tags keep those for the few games that need them.
func (g *Game) hasHeader() bool {
	const startTags = 3
	return len(g.Tags) > startTags || slices.ContainsFunc(g.Tags, func(tag Tag) bool {
		return string(tag.Name) != "FEN" && string(tag.Name) != "SetUp" && string(tag.Name) != "Variant"
	})
}
