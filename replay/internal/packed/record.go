package packed

import (
	"cmp"
	"encoding/binary"
	"time"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

// record is all that a block needs of a game. Making it is the work that needs no other game.
// As bytes it has its size first. It is never stored in a pack, so its layout may change.
type record struct {
	tags []byte
	// usual is the codes of a usual game. Any other game has a start and a line in other.
	usual, other []byte
	// pieces is how many are left at the end, or 0 in a variant.
	pieces, checks byte
	notes          [noteLists][]byte
}

const (
	sizeBytes = 4
	// manyChecks stands for any number.
	manyChecks = 255
	// mostInRecord leaves room for the block that the record joins.
	mostInRecord = mostBytes / 2
)

// recordSize is that of the first of some records.
func recordSize(records []byte) int { return int(binary.LittleEndian.Uint32(records)) }

func (rec *record) appendTo(dst []byte) []byte {
	start := len(dst)
	dst = append(dst, 0, 0, 0, 0, rec.pieces, rec.checks)
	dst = appendSized(appendSized(appendSized(dst, rec.tags), rec.usual), rec.other)
	for _, list := range rec.notes {
		dst = appendSized(dst, list)
	}
	binary.LittleEndian.PutUint32(dst[start:], uint32(len(dst)-start))
	return dst
}

func (rec *record) parse(r *reader) {
	fixed := r.take(sizeBytes + 2)
	rec.pieces, rec.checks = fixed[sizeBytes], fixed[sizeBytes+1]
	rec.tags, rec.usual, rec.other = r.sized(), r.sized(), r.sized()
	for i := range rec.notes {
		rec.notes[i] = r.sized()
	}
}

// Recorder makes the records of games, for one goroutine. The zero Recorder is ready for use.
type Recorder struct {
	tags               []pgn.Tag
	notes              noteWriter
	text, codes, other []byte
}

// Append appends the record of a game, which holds all that the export format would write of it.
func (r *Recorder) Append(dst []byte, g *pgn.Game) ([]byte, error) {
	start := g.Board()
	rec := record{checks: byte(min(g.Checks(), manyChecks))}
	if err := cmp.Or(r.encodeTags(&rec, g), r.encodeMoves(&rec, g, &start)); err != nil {
		return dst, err
	}
	increment := func() int { return int(tag.TimeControlOf(g).Increment / (time.Second / 10)) }
	if err := r.notes.write(&g.Line, &start, increment); err != nil {
		return dst, err
	}
	rec.notes = r.notes.lists
	longer := rec.appendTo(dst)
	if len(longer)-len(dst) > mostInRecord {
		return dst, errTooLarge
	}
	return longer, nil
}

func (r *Recorder) encodeTags(rec *record, g *pgn.Game) error {
	const standardTags = 7
	r.tags = g.AppendExportedTags(r.tags[:0])
	if len(r.tags) > mostTags {
		return errTooLarge
	}
	r.text = r.text[:0]
	for i := range r.tags {
		if i >= standardTags && !isTagName(r.tags[i].Name) {
			return errTagName
		}
		r.text = appendSized(appendSized(r.text, r.tags[i].Name), r.tags[i].Value)
	}
	rec.tags = r.text
	return nil
}

func (r *Recorder) encodeMoves(rec *record, g *pgn.Game, start *rules.Position) error {
	number, err := startNumber(g, start)
	if err != nil {
		return err
	}
	line, pieces, err := encodeLine(r.codes, start, g.Moves)
	if err != nil {
		return err
	}
	r.codes, rec.pieces = line.codes, pieces
	if number == 0 && !line.isWide && len(line.codes) <= mostUsualPlies {
		rec.usual = line.codes
		return nil
	}
	r.other = line.appendTo(appendNumber(r.other[:0], number))
	rec.other = r.other
	return nil
}
