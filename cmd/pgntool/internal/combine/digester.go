package combine

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/linetree"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/wire"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/comment"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

// mostTags bounds the time of comparing and inheriting. A game's further tags stay with it, but play no part.
const mostTags = 200

// digester makes digests for one goroutine. A game and its cleaned text have the same digest.
type digester struct {
	digest
	// readsLines is set under --lines. A game's lines share their tags and most moves, so only equal moves can make a copy.
	readsLines bool
	// movetext is encoded for the shelf. It is empty if the game has no notes.
	movetext []byte
	// The rest is memory that each game reuses.
	remarkHashes         []uint32
	hashed, prose, words []byte
}

// read makes the game's digest, which points into the game.
func (d *digester) read(g *replay.Game) *digest {
	d.result = g.Result
	d.readLine(g)
	d.tags = d.tags[:0]
	for _, t := range g.Tags {
		if !tag.IsBlank(t.Value) && string(t.Name) != "Result" && len(d.tags) < mostTags {
			d.tags = append(d.tags, tagPair{t.Name, t.Value})
		}
	}
	d.facts.areRead = false
	d.readNotes(g)
	d.final = d.final[:0]
	if !isDecided(g.Result) || g.RulesOut(g.Result) {
		d.final = g.Final.AppendFEN(append(d.final, byte(g.Final.Variant())))
	}
	d.remarks = d.remarks[:0]
	if !isDecided(g.Result) {
		d.listRemarks()
	}
	return &d.digest
}

// readLine reads only the start and the main line, and returns their key.
func (d *digester) readLine(g *replay.Game) uint32 {
	d.start = d.hashStart(g)
	d.line = appendLine(d.line[:0], g.Moves)
	if d.readsLines {
		d.start = hashLine(d.start, d.line) // games with other starts are never compared
	}
	return d.keyOfPlies(0, d.line.plies())
}

// readOrigin adds what tells a repetition from a correction.
func (d *digester) readOrigin(g *batch.Game) {
	d.files = appendFile(d.files[:0], g.File)
	d.isByEngines = slices.ContainsFunc(g.Notes(), func(note pgn.Note) (hasScore bool) {
		d.prose, hasScore = new(comment.Dialect).AppendWithout(d.prose[:0], note.Comment, comment.Engine)
		return hasScore
	})
}

var usualStart = rules.Start()

// hashStart leaves out the move counters, which publishers set as they like.
func (d *digester) hashStart(g *replay.Game) uint64 {
	if g.Start == usualStart || g.Start.Key() == usualStart.Key() {
		return 0
	}
	d.hashed = g.Start.AppendEPD(d.hashed[:0])
	if variant := g.Start.Variant(); !variant.IsOrdinary() {
		d.hashed = append(d.hashed, byte(variant))
	}
	return xxh3.Hash(d.hashed)
}

func (d *digester) listRemarks() {
	slices.Sort(d.remarkHashes)
	for _, hash := range slices.Compact(d.remarkHashes) {
		d.remarks = binary.BigEndian.AppendUint32(d.remarks, hash)
	}
}

// readNotes weighs the notes, and hashes them with the main line.
func (d *digester) readNotes(g *replay.Game) {
	d.weight = weight{}
	d.remarkHashes = d.remarkHashes[:0]
	d.hashed = d.hashed[:0]
	d.movetext = d.movetext[:0]
	if len(g.Notes()) > 0 {
		d.movetext = wire.AppendLine(d.movetext, &g.Line, wire.AppendSized)
	}
	for note := range g.AllNotes() {
		d.readNote(note)
	}
	d.movetextSize = uint64(len(d.movetext))
	d.movetextHash = xxh3.HashSeed(d.hashed, hashLine(d.start, d.line))
}

func (d *digester) readNote(note *pgn.Note) {
	d.hashed = binary.AppendUvarint(append(d.hashed, byte(note.Kind)), uint64(note.After))
	switch note.Kind {
	case pgn.CommentNote:
		d.hashed = linetree.AppendWords(d.hashed, note.Comment)
		d.weighComment(note.Comment)
	case pgn.GlyphNote:
		d.hashed = binary.AppendUvarint(d.hashed, uint64(note.Glyph))
		d.weight.marks++
	case pgn.VariationNote:
		d.readVariation(note.Variation)
	}
}

// readVariation leaves out the notes, but hashes how many of those that follow are its own.
func (d *digester) readVariation(l *pgn.Line) {
	const bytesOfMove = 4
	d.hashed = binary.AppendUvarint(d.hashed, uint64(len(l.Notes())))
	d.hashed = binary.AppendUvarint(d.hashed, uint64(len(l.Moves)))
	for _, move := range l.Moves {
		d.hashed = binary.AppendUvarint(d.hashed, uint64(move))
		d.addRemark(mix(uint64(move)), bytesOfMove)
	}
}

func (d *digester) weighComment(text []byte) {
	if isOneClock(text) { // as most comments are, and this is far quicker to see
		d.weight.marks++
		return
	}
	const everyKind = ^comment.Kind(0)
	prose, hasData := new(comment.Dialect).AppendWithout(d.prose[:0], text, everyKind)
	if hasData {
		d.weight.marks++
	}
	d.prose = prose
	d.words = linetree.AppendWords(d.words[:0], prose)
	if len(d.words) > 0 {
		d.addRemark(xxh3.Hash(d.words), len(d.words))
	}
}

func isOneClock(text []byte) bool {
	time, isClock := bytes.CutPrefix(bytes.TrimSpace(text), []byte("[%clk "))
	return isClock && len(time) > 0 && bytes.IndexByte(time, ']') == len(time)-1
}

func (d *digester) addRemark(hash uint64, size int) {
	d.weight.prose += uint64(size)
	d.remarkHashes = append(d.remarkHashes, asKey(hash))
}
