package translate

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// editTags puts the renamed and the set tags into a game's translated text, which starts at an offset and has its
// tags where they were. Those after oldTags are new. It reports false if a tag is too damaged for that.
func (t *translator) editTags(text []byte, start int, g *replay.Game, oldTags int) ([]byte, bool) {
	if len(g.Tags) > oldTags {
		var isDone bool
		if text, isDone = addTags(text, start, g, oldTags); !isDone {
			return text, false
		}
	}
	end := len(g.Text()) // of the tags that are yet to do
	for _, tag := range slices.Backward(g.Tags[:oldTags]) {
		isRenamed := t.renaming != nil && t.renaming.Gives(tag)
		if !isRenamed && !t.setTags.Has(string(tag.Name)) {
			continue
		}
		from, to, found := quotedValue(g.Text()[:end], tag)
		if !found {
			return text, false
		}
		text = slices.Replace(text, start+from, start+to, pgn.AppendEscaped(nil, tag.Value)...)
		end = tag.Offset
	}
	return text, true
}

// addTags puts the new tags after the old ones, with the line ends of the game's text.
func addTags(text []byte, start int, g *replay.Game, oldTags int) ([]byte, bool) {
	lineEnd := "\n"
	if bytes.Contains(g.Text(), []byte("\r\n")) {
		lineEnd = "\r\n"
	}
	var lines []byte
	for _, tag := range g.Tags[oldTags:] {
		lines = fmt.Appendf(lines, `%s[%s "%s"]`, lineEnd, tag.Name, pgn.AppendEscaped(nil, tag.Value))
	}
	if oldTags == 0 {
		text = slices.Insert(text, start, append(lines[len(lineEnd):], lineEnd+lineEnd...)...)
		return append(text, lineEnd...), true // with tags, and neither a result nor a line end, it would seem cut off
	}
	last := slices.MaxFunc(g.Tags[:oldTags], func(a, b pgn.Tag) int { return a.Offset - b.Offset })
	_, to, found := quotedValue(g.Text(), last)
	if !found {
		return text, false
	}
	end := to + bytes.IndexByte(g.Text()[to:], ']') + 1
	return slices.Insert(text, start+end, lines...), true
}

// quotedValue finds the text between the quotes of a well-formed tag.
func quotedValue(text []byte, tag pgn.Tag) (from, to int, found bool) {
	name, _, found := bytes.Cut(text[min(tag.Offset, len(text)):], []byte(`"`))
	if !found || !bytes.Equal(bytes.Trim(name, "[ \t"), tag.Name) {
		return 0, 0, false
	}
	from = tag.Offset + len(name) + 1
	for to = from; to < len(text) && text[to] != '\n'; to++ {
		switch text[to] {
		case '\\':
			to++
		case '"':
			return from, to, bytes.HasPrefix(bytes.TrimLeft(text[to+1:], " \t"), []byte("]"))
		}
	}
	return 0, 0, false
}
