package source

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/charset"
	"github.com/pgntool/pgntool/replay/internal/judge"
)

// embedding is an excerpt of a file that is not PGN, but has parts that can be written as PGN.
type embedding interface {
	// parts finds them. The error is what ends the file after them.
	parts() ([]part, error)
	// appendPGN appends a part as PGN. The problem, if it has a message, rejects the part as one game.
	// The changes are those of a part that had to be decoded first.
	appendPGN(dst []byte, p part) ([]byte, pgn.Problem, charset.Changes)
	// decode is the UTF-8 of a part's PGN.
	decode(raw []byte) ([]byte, charset.Changes)
	// tracer maps offsets in a part's PGN to offsets in the excerpt.
	tracer(p part) func(offset int) int
}

// part is a range of an excerpt.
type part struct {
	from, to int
	// isCut is set if the input stops before the part's end.
	isCut bool
	// isOneGame is set if the part can be no more than that.
	isOneGame bool
}

// embeddedBlock has its games read by the text decoder, each part as if it were a file.
type embeddedBlock struct {
	excerpt
	embedding
	settings *Settings
	lines    int
}

func (*embeddedBlock) Rest() []byte { return nil }

func (b *embeddedBlock) Count() Extent {
	size := Extent{Lines: b.lines}
	var text []byte
	parts, _ := b.parts()
	for _, p := range parts {
		if p.isOneGame {
			size.Games++
			continue
		}
		text, _, _ = b.appendPGN(text[:0], p)
		size.Games += new(b.textOf(text, p)).Count().Games
	}
	return size
}

// english is the language of the programs that write these forms. A game that is legal only in another is still found.
var english = pgn.Languages()[0]

func (b *embeddedBlock) textOf(text []byte, p part) textBlock {
	text, changes := b.decode(text)
	chunk := pgn.Chunk{Text: text, State: pgn.Ended}
	if p.isCut {
		chunk.State = pgn.Truncated
	}
	return textBlock{chunk: chunk, changes: changes, settings: b.settings, language: english, knowsLanguage: true}
}

func (b *embeddedBlock) Open(last Decoder, needs *Needs) Decoder {
	d, isEmbedded := last.(*embeddedDecoder)
	if !isEmbedded {
		d = &embeddedDecoder{needs: needs, partOf: map[*judge.Game]int{}}
	}
	d.block = b
	d.parts, d.err = b.parts()
	d.written, d.texts, d.gaps = d.written[:0], d.texts[:0], d.gaps[:0]
	d.isOpen = false
	d.locator = locator{block: b, part: -1}
	clear(d.partOf)
	return d
}

type embeddedDecoder struct {
	needs *Needs
	block *embeddedBlock
	parts []part
	err   error

	// texts has the PGN of each part so far. It lies in written, which like gaps only grows while the block lasts.
	texts         [][]byte
	written, gaps []byte
	partOf        map[*judge.Game]int

	// These belong to the last of the texts.
	current textBlock
	text    Decoder
	isOpen  bool
	fault   pgn.Problem

	entry   Entry
	locator locator
	// placer is a second text decoder, since a game's place may be asked for after its part was left.
	placer Decoder
}

func (d *embeddedDecoder) Next(g *judge.Game) *Entry {
	var gap pgn.Gap
	gapStart := len(d.gaps)
	d.entry = Entry{Outcome: End}
	for d.entry.Outcome == End && (d.isOpen || d.openNextPart()) {
		d.entry = *d.text.Next(g)
		d.isOpen = d.entry.Outcome != End
		if d.parts[len(d.texts)-1].isOneGame {
			d.endOneGame(g)
		}
		d.gaps = append(d.gaps, d.entry.Gap.Text...)
		if found := &d.entry.Gap; gap.Dropped == "" && found.Dropped != "" {
			gap.Dropped = found.Dropped
			gap.Place = d.place(len(d.texts)-1, int(found.Place.Offset))
		}
	}
	gap.Text = d.gaps[gapStart:]
	d.entry.Gap = gap
	if d.entry.Outcome == End {
		d.entry.hasSkipped = len(d.block.text) > 0
	} else {
		d.partOf[g] = len(d.texts) - 1
	}
	return &d.entry
}

// afterPart keeps the games of two parts apart, where their text is copied.
const afterPart = "\n\n"

func (d *embeddedDecoder) openNextPart() bool {
	if len(d.texts) == len(d.parts) {
		return false
	}
	p, start := d.parts[len(d.texts)], len(d.written)
	var changes charset.Changes
	d.written, d.fault, changes = d.block.appendPGN(d.written, p)
	isFinished := endsInResult(d.written[start:])
	if len(d.written) > start {
		d.written = append(d.written, afterPart...)
	}
	d.texts = append(d.texts, d.written[start:])
	d.current = d.block.textOf(d.written[start:], p)
	if len(changes) > 0 {
		d.current.recoding = recodingOf(d.written[start:], changes)
	}
	if isFinished && !p.isCut && len(d.current.changes) == 0 {
		padded := append(d.written, padding...)
		d.written = padded[:len(d.written)]
		d.current.chunk.Text, d.current.chunk.Ahead = d.written[start:], len(padding)
	}
	d.text = d.current.Open(d.text, d.needs)
	return true
}

// recodingOf is for a game that was written from decoded text. Its warning stands at its first character beyond ASCII.
func recodingOf(game []byte, changes charset.Changes) recoding {
	warning := changes.Problem(0)
	warning.Offset = bytes.IndexFunc(game, func(r rune) bool { return r >= utf8.RuneSelf })
	if warning.Offset < 0 {
		return recoding{}
	}
	return recoding{warning: warning, isUnclear: changes.IsUnclear()}
}

// padding lets the scanner's fast paths, which look ahead, run to the end of a part.
// It starts with an anchor, so that no game after a result can reach into it.
var padding = "[Event \"?\"]\n[Site \"?\"]\n\n*" + strings.Repeat(" ", 200)

func endsInResult(text []byte) bool {
	return pgn.ParseResult(text[bytes.LastIndexAny(text, " \n")+1:]) != pgn.NoResult
}

// endOneGame gives all of the part to its first game, which is rejected if it has ended before.
func (d *embeddedDecoder) endOneGame(g *judge.Game) {
	if !d.isOpen {
		return
	}
	text := d.texts[len(d.texts)-1]
	text = text[:len(text)-len(afterPart)]
	if d.fault.Message == "" && len(d.entry.Raw) < len(text) && d.entry.Outcome != Rejected {
		d.fault = pgn.Problem{Kind: pgn.Syntax, Offset: len(d.entry.Raw), Message: "the line goes on after the end of its game"}
	}
	if d.fault.Message != "" && d.entry.Outcome != Unwanted {
		d.fault.Offset = d.current.changes.TextOffset(d.fault.Offset, len(d.current.chunk.Text))
		g.Reject(d.fault)
		d.entry.Outcome = Rejected
	}
	if len(d.entry.Raw) < len(text) {
		d.current = d.block.textOf([]byte(afterPart), part{})
		d.text = d.current.Open(d.text, d.needs)
	}
	d.entry.Raw = text
}

func (d *embeddedDecoder) Place(g *judge.Game, offset int) pgn.Place {
	i := d.partOf[g]
	d.turnTo(i)
	return d.place(i, int(d.placer.Place(g, offset).Offset))
}

// place is where an offset in a part's PGN stands in the file.
func (d *embeddedDecoder) place(i, offset int) pgn.Place {
	d.turnTo(i)
	return d.locator.place(d.locator.trace(offset))
}

func (d *embeddedDecoder) turnTo(i int) {
	if d.locator.part != i {
		d.locator.part = i
		d.locator.trace = d.block.tracer(d.parts[i])
		d.placer = new(d.block.textOf(d.texts[i], d.parts[i])).Open(d.placer, d.needs)
	}
}

func (d *embeddedDecoder) Lines() int   { return d.block.lines }
func (*embeddedDecoder) PassOver() int  { return 0 }
func (d *embeddedDecoder) Close() error { return d.err }
