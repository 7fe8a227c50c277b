package combine

import (
	"encoding/binary"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/scratch"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/wire"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/batch"
)

// digest is what matching needs to know of a game. All digests wait in a temporary
// file, and only those of likely copies are read back.
type digest struct {
	// number counts the games in input order, from 0.
	number uint32
	result pgn.Result
	// start is a hash of the first position. movetextHash is one of the moves and notes, whatever their layout.
	start, movetextHash uint64
	weight              weight
	line                line
	// final is a byte for the variant, and the FEN after the last move. Only a game that may take another copy's
	// result has it: one without a result, or with one that its board rules out.
	final []byte
	// remarks holds a hash for each remark, in rising order. A remark is what a person
	// wrote: a comment with words, or a move of a variation. Only a game without a result has them.
	remarks []byte
	// These are known only if corrections are taken.
	files       fileSet
	isByEngines bool
	// movetextAt and movetextSize find the movetext on the shelf. It is there only if the game has notes.
	movetextAt, movetextSize uint64
	// tags lacks Result, and those that say nothing.
	tags tagList
	// place is known only if there is a report to write.
	place struct {
		file       []byte
		game, line uint64
	}

	encoded, encodedTags []byte
	facts                facts
	reader               scratch.Reader
}

type tagPair struct{ name, value []byte }

type tagList []tagPair

// Tag is the value of the named tag, or nil.
func (l tagList) Tag(name string) []byte {
	for _, t := range l {
		if string(t.name) == name {
			return t.value
		}
	}
	return nil
}

// rosterTags is the standard's seven tags, less Result.
var rosterTags = [...]string{"Event", "Site", "Date", "Round", "White", "Black"}

// weight measures a copy's notes.
type weight struct {
	// prose is about the bytes of what people wrote: comments and variations.
	prose uint64
	// marks counts glyphs, and comments with data, such as clocks and evaluations.
	marks uint64
}

func (d *digest) tag(name string) []byte { return d.tags.Tag(name) }

func (d *digest) setTag(name string, value []byte) {
	for i, t := range d.tags {
		if string(t.name) == name {
			d.tags[i].value = value
			return
		}
	}
	d.tags = append(d.tags, tagPair{[]byte(name), value})
}

func (d *digest) setPlace(p batch.Place) {
	d.place.file = append(d.place.file[:0], p.File...)
	d.place.game = uint64(p.Game)
	d.place.line = uint64(p.Line)
}

// hashSize is that of the hash of a remark or a file.
const hashSize = 4

// setMovetextAt changes an encoded digest.
func setMovetextAt(encoded []byte, offset int64) {
	binary.LittleEndian.PutUint64(encoded, uint64(offset))
}

// appendTo encodes all but the number.
func (d *digest) appendTo(dst []byte) []byte {
	dst = binary.LittleEndian.AppendUint64(dst, d.movetextAt)
	dst = append(dst, byte(d.result), 0)
	if d.isByEngines {
		dst[len(dst)-1] = 1
	}
	for _, n := range d.numbers() {
		dst = binary.AppendUvarint(dst, *n)
	}
	dst = wire.AppendSized(dst, d.place.file)
	dst = wire.AppendSized(dst, d.line)
	dst = wire.AppendSized(dst, d.final)
	dst = wire.AppendSized(dst, d.remarks)
	dst = wire.AppendSized(dst, d.files)
	for _, t := range d.tags {
		dst = wire.AppendSized(wire.AppendSized(dst, t.name), t.value)
	}
	return dst
}

func (d *digest) numbers() [7]*uint64 {
	return [...]*uint64{&d.start, &d.movetextHash, &d.movetextSize, &d.weight.prose, &d.weight.marks, &d.place.game, &d.place.line}
}

// decode fills the digest from d.encoded, which it then points into.
func (d *digest) decode() {
	rest := wire.Reader(d.encoded)
	d.movetextAt = binary.LittleEndian.Uint64(rest.Take(binary.Size(d.movetextAt)))
	d.result = pgn.Result(rest.Take(1)[0])
	d.isByEngines = rest.Take(1)[0] == 1
	for _, n := range d.numbers() {
		*n = rest.Number()
	}
	d.place.file = rest.Sized()
	d.line = rest.Sized()
	d.final = rest.Sized()
	d.remarks = rest.Sized()
	d.files = rest.Sized()
	d.encodedTags = rest
	d.tags = d.tags[:0]
	for len(rest) > 0 {
		name := rest.Sized()
		d.tags = append(d.tags, tagPair{name, rest.Sized()})
	}
	d.facts.areRead = false
}
