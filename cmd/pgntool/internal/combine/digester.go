package combine

import (
	"encoding/binary"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// mostTags keeps comparisons quick. A game's further tags stay with it, but play no part.
const mostTags = 200

// digester makes digests for one goroutine. A game and its cleaned text have the same digest.
type digester struct {
	digest
	text, branches, words []byte
}

// read makes the game's digest, which points into the game.
func (d *digester) read(g *replay.Game) *digest {
	d.result = g.Result
	d.readLine(g)
	d.tags = d.tags[:0]
	for _, t := range g.Tags {
		if !field.IsBlank(t.Value) && string(t.Name) != "Result" && len(d.tags) < mostTags {
			d.tags = append(d.tags, tag{t.Name, t.Value})
		}
	}
	d.facts.areRead = false
	d.readAnnotations(g)
	return &d.digest
}

// readLine reads only the start and the main line, and returns their key.
func (d *digester) readLine(g *replay.Game) uint32 {
	d.start = d.hashStart(g)
	d.line = appendLine(d.line[:0], g.Moves)
	return d.keyOfPlies(0, d.line.plies())
}

var usualStart = rules.Start()

// hashStart leaves out the move counters, which publishers set as they like.
func (d *digester) hashStart(g *replay.Game) uint64 {
	if g.Start == usualStart || g.Start.Key() == usualStart.Key() {
		return 0
	}
	d.text = g.Start.AppendEPD(d.text[:0])
	return xxh3.Hash(d.text)
}

func (d *digester) readAnnotations(g *replay.Game) {
	d.annotation = annotation{}
	d.comments = d.comments[:0]
	d.text = d.text[:0]
	d.branches = d.branches[:0]
	if len(g.Tokens) > len(g.Moves) {
		d.readTokens(g)
	}
	d.variations = 0
	if len(d.branches) > 0 {
		d.variations = xxh3.Hash(d.branches)
	}
	d.movetext = xxh3.HashSeed(d.text, hashLine(d.start, d.line)^d.variations)
}

// readTokens puts the moves of variations into branches, and all else but the main line into text.
func (d *digester) readTokens(g *replay.Game) {
	const bytesOfMove = 4
	depth, moves := 0, uint64(0)
	for _, t := range g.Tokens {
		value := uint64(0)
		switch t.Kind {
		case pgn.Move:
			moves++
			if depth > 0 {
				d.annotation.prose += bytesOfMove
				d.branches = binary.AppendUvarint(d.branches, t.Value)
			}
			continue
		case pgn.Open:
			depth++
		case pgn.Close:
			depth--
		case pgn.Glyph:
			d.annotation.marks++
			value = t.Value
		case pgn.Comment:
			value = d.readComment(g.TokenText(t))
		default:
			continue
		}
		d.text = binary.AppendUvarint(append(d.text, byte(t.Kind)), moves)
		d.text = binary.LittleEndian.AppendUint64(d.text, value)
	}
}

// readComment returns the comment's hash.
func (d *digester) readComment(comment []byte) uint64 {
	const everyNote = ^replay.Note(0)
	d.words = appendBare(d.words[:0], comment)
	hash, size := xxh3.Hash(d.words), len(d.words)
	if size == 0 {
		return hash
	}
	d.comments = binary.LittleEndian.AppendUint32(d.comments, uint32(hash))
	var hasNotes bool
	d.words, hasNotes = replay.AppendWithout(d.words[:0], comment, everyNote)
	if hasNotes {
		d.annotation.marks++
		size = len(appendBare(d.words[:0], d.words))
	}
	d.annotation.prose += uint64(size)
	return hash
}

// appendBare appends a comment without what cleaning may change: white space and braces.
func appendBare(dst, comment []byte) []byte {
	for _, c := range comment {
		if c > ' ' && c != '{' && c != '}' && c != '(' && c != ')' {
			dst = append(dst, c)
		}
	}
	return dst
}
