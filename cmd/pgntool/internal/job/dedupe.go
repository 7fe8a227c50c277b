package job

import (
	"bytes"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/fold"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/wire"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/gameid"
)

// keyMaker makes what is compared to find duplicates, for one goroutine.
type keyMaker struct {
	dedupe query.Dedupe
	text   []byte
}

// dedupeKey is equal for duplicates. A game that has none is always kept.
type dedupeKey struct {
	id     gameid.ID
	exists bool
}

func (k *keyMaker) key(g *replay.Game) dedupeKey {
	switch {
	case k.dedupe == query.SameMoves && len(g.Moves) > 0:
		return dedupeKey{gameid.OfMoves(g), true}
	case k.dedupe != query.SameGame:
		return dedupeKey{}
	case len(g.Moves) == 0 || known(g.Tag("White")) == nil && known(g.Tag("Black")) == nil:
		return dedupeKey{k.chapterKey(g), true}
	}
	return dedupeKey{k.gameKey(g), true}
}

// gameKey needs the Event where the day is unknown, since players repeat a short draw in the tournaments of a year.
func (k *keyMaker) gameKey(g *replay.Game) gameid.ID {
	id := gameid.Of(g)
	date := tag.DateOf(g)
	// The ID lacks a date that is written in a rarer form, such as "27.11.2021".
	k.text = append(append(k.text[:0], id[:]...), byte(date.Year>>8), byte(date.Year), byte(date.Month), byte(date.Day))
	if date.Day == 0 {
		start := len(k.text)
		k.text = fold.Append(k.text, known(g.Tag("Event")))
		letters := slices.DeleteFunc(k.text[start:], isIgnored)
		k.text = k.text[:start+len(letters)]
	}
	return xxh3.Hash128(k.text).Bytes()
}

// isIgnored makes "Wijk aan Zee, NED" and "Wijk aan Zee NED" one event.
func isIgnored(c byte) bool { return c <= ' ' || c == ',' || c == '.' || c == '?' }

// known is nil for a tag's value that says nothing.
func known(value []byte) []byte {
	if tag.IsBlankOrDash(value) {
		return nil
	}
	return bytes.TrimSpace(value)
}

// chapterKey is for the likes of a study's chapters, which often differ only in their title or annotations.
func (k *keyMaker) chapterKey(g *replay.Game) gameid.ID {
	id := gameid.Of(g)
	k.text = append(append(k.text[:0], id[:]...), byte(g.Result))
	k.text = append(append(k.text, known(g.Tag("Event"))...), 0)
	if whole := g.Unabridged(); whole != nil {
		k.text = wire.AppendLine(k.text, &whole.Line, appendWords)
	} else { // with a fault in a variation, the game counts as it is written
		k.text = appendWords(k.text, g.Text())
	}
	return xxh3.Hash128(k.text).Bytes()
}

// appendWords leaves out the layout of a text.
func appendWords(dst, text []byte) []byte {
	for word := range bytes.FieldsSeq(text) {
		dst = append(dst, word...)
	}
	return append(dst, 0)
}
