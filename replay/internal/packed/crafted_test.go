package packed

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// readCrafted makes a block of one record, and reads all of it.
func readCrafted(t *testing.T, rec record) (err error) {
	t.Helper()
	stored, _ := new(Encoder).AppendBlock(nil, &Run{rec.appendTo(nil), 1}, Place{IsLast: true})
	header, _ := ParseHeader((*[HeaderSize]byte)(stored))
	block := NewBlock(header, func(body []byte) error { copy(body, stored[HeaderSize:]); return nil })
	if err := block.Open(); err != nil {
		return err
	}
	var g pgn.Game
	var room Room
	room.Enter(block, 0, &err)
	g.Tags = room.AppendTags(nil)
	var final rules.Position
	room.fail(room.ReadMoves(&g, &final))
	g.Notes()
	room.fail(room.CheckRest(&g, &final))
	return err
}

func TestABlockWithARightChecksumIsStillHeldToTheFormat(t *testing.T) {
	const passes = 1 << 20
	tag := func(name, value string) []byte { return appendSized(appendSized(nil, name), value) }
	manyPasses := line{codes: bytes.Repeat([]byte{10}, passes)}.appendTo([]byte{0})
	repeated := func(template string) (notes [noteLists][]byte) {
		notes[scriptList] = slices.Concat([]byte{commentStep}, []byte(template), []byte{endOfTemplate, repeatToEnd<<stepBits | controlStep})
		return notes
	}
	for name, rec := range map[string]record{
		"":                     {tags: tag("Event", "é"), other: manyPasses, notes: repeated("fine")},
		"a tag in a name":      {tags: tag("A \"b\"]\n[C", "d")},
		"a value in Latin-1":   {tags: tag("Event", "\xE9")},
		"a comment in Latin-1": {notes: repeated("\xE9")},
		"a large glyph":        {notes: [noteLists][]byte{scriptList: append(appendNumber([]byte{glyphStep}, 70000), controlStep)}},
		"holes without clocks": {other: manyPasses, notes: repeated(strings.Repeat("\x01", 64))},
		"too much comment":     {other: manyPasses, notes: repeated(strings.Repeat("x", 64))},
	} {
		rec.pieces = usualPieces
		rec.tags = append(tag("Site", "?"), rec.tags...)
		if err := readCrafted(t, rec); (err == nil) != (name == "") {
			t.Errorf("%q: %v", name, err)
		}
	}
}
