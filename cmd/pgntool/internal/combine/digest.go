package combine

import (
	"bytes"
	"encoding/binary"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/scratch"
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
	dst = appendSized(dst, d.place.file)
	dst = appendSized(dst, d.line)
	dst = appendSized(dst, d.final)
	dst = appendSized(dst, d.remarks)
	dst = appendSized(dst, d.files)
	for _, t := range d.tags {
		dst = appendSized(appendSized(dst, t.name), t.value)
	}
	return dst
}

func (d *digest) numbers() [7]*uint64 {
	return [...]*uint64{&d.start, &d.movetextHash, &d.movetextSize, &d.weight.prose, &d.weight.marks, &d.place.game, &d.place.line}
}

// decode fills the digest from d.encoded, which it then points into.
func (d *digest) decode() {
	rest := bytes.NewBuffer(d.encoded)
	d.movetextAt = binary.LittleEndian.Uint64(rest.Next(binary.Size(d.movetextAt)))
	d.result = pgn.Result(rest.Next(1)[0])
	d.isByEngines = rest.Next(1)[0] == 1
	for _, n := range d.numbers() {
		*n = nextNumber(rest)
	}
	d.place.file = nextSized(rest)
	d.line = nextSized(rest)
	d.final = nextSized(rest)
	d.remarks = nextSized(rest)
	d.files = nextSized(rest)
	d.encodedTags = rest.Bytes()
	d.tags = d.tags[:0]
	for rest.Len() > 0 {
		name := nextSized(rest)
		d.tags = append(d.tags, tagPair{name, nextSized(rest)})
	}
	d.facts.areRead = false
}
