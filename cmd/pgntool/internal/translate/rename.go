package translate

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// renameIn puts the new names into a game's translated text, which starts at an offset and
// has its tags where they were. It reports false if such a tag is too damaged for that.
func renameIn(text []byte, start int, g *replay.Game, renaming *players.Renaming) ([]byte, bool) {
	end := len(g.Text()) // of the tags that are yet to do
	for _, tag := range slices.Backward(g.Tags) {
		if !renaming.Gives(tag) {
			continue
		}
		from, to, found := quotedValue(g.Text()[:end], tag)
		if !found {
			return text, false
		}
		text = slices.Replace(text, start+from, start+to, []byte(escaper.Replace(string(tag.Value)))...)
		end = tag.Offset
	}
	return text, true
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
