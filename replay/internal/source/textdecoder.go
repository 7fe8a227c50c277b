package source

import (
	"bytes"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/charset"
	"github.com/pgntool/pgntool/replay/internal/judge"
)

type textBlock struct {
	chunk    pgn.Chunk
	changes  charset.Changes
	recoding recoding
	settings *Settings
	// language is the file's, or nil for a mixed one. knowsLanguage is false only if the chunk is a whole file.
	language      *pgn.Language
	knowsLanguage bool
}

// recoding is what there is to say of a text that was decoded before it became PGN.
type recoding struct {
	warning   pgn.Problem
	isUnclear bool
}

func (b *textBlock) Rest() []byte {
	rest := b.chunk.Text[:b.chunk.Overflow]
	return b.changes.Within(b.chunk.Offset, b.chunk.Offset+int64(len(rest))).AppendRaw(nil, rest, b.chunk.Offset)
}

func (b *textBlock) Count() (size Extent) {
	scanner := pgn.Scanner{Wants: func(*pgn.Transcript) bool { return false }}
	scanner.Reset(b.chunk)
	for game := new(pgn.Transcript); scanner.Scan(game); {
		size.Games++
	}
	size.Lines = scanner.Lines()
	return size
}

func (b *textBlock) Open(last Decoder, needs *Needs) Decoder {
	d, isText := last.(*textDecoder)
	if !isText {
		d = &textDecoder{needs: needs}
		if needs.Tags != nil {
			d.scanner.Wants = d.wants
		}
	}
	language := b.language
	if !b.knowsLanguage {
		d.detector.reset(b.settings)
		d.detector.add(b.chunk)
		language = d.detector.languages.Language()
	}
	d.chunk = b.chunk
	d.scanner.Reset(b.chunk)
	d.changes = b.changes
	d.recoding = b.recoding
	d.raws = d.raws[:0]
	d.replayer.Options = b.settings.Replay
	d.replayer.FileLanguage = language
	return d
}

// textDecoder scans and replays. It owns all that it needs for that, so the steady state allocates nothing.
type textDecoder struct {
	sound
	needs    *Needs
	chunk    pgn.Chunk
	changes  charset.Changes
	recoding recoding
	raws     []byte // the block's games that were decoded, as they came
	scanner  pgn.Scanner
	replayer judge.Replayer
	detector detector

	entry    Entry
	scanning *judge.Game
}

func (d *textDecoder) wants(*pgn.Transcript) bool {
	d.scanning.TakeTags()
	return d.needs.wantsTags(d.scanning)
}

func (d *textDecoder) Next(g *judge.Game) *Entry {
	entry := &d.entry
	d.scanning = g
	text := &g.Original.Transcript
	found := d.scanner.Scan(text)
	entry.Gap = text.Gap
	entry.Raw = text.Text
	entry.GoesOn = d.chunk.Overflows && len(text.Text) > len(d.chunk.Text)/2
	if entry.GoesOn {
		entry.Raw = d.chunk.Text[d.scanner.Offset(text)-d.chunk.Offset:]
	}
	entry.HasUnclearCharset = d.recoding.isUnclear
	g.Original.Recoding = d.recoding.warning
	if len(d.changes) > 0 {
		d.traceBack(&g.Original)
	}
	switch {
	case !found:
		entry.Outcome = End
	case text.Skipped:
		entry.Outcome = Unwanted
	default:
		entry.Outcome = d.needs.outcomeOf(g, d.replayer.Replay(g))
	}
	return entry
}

// traceBack gives the entry the bytes and the offset that it had in the input, and the game what there is to say of its character set.
func (d *textDecoder) traceBack(game *judge.Original) {
	entry := &d.entry
	if entry.Gap.Dropped != "" {
		entry.Gap.Place.Offset = d.changes.RawOffset(entry.Gap.Place.Offset)
	}
	start := d.scanner.Offset(&game.Transcript)
	changes := d.changes.Within(start, start+int64(len(entry.Raw)))
	if len(changes) == 0 || len(entry.Raw) == 0 {
		return
	}
	earlier := len(d.raws)
	d.raws = changes.AppendRaw(d.raws, entry.Raw, start)
	entry.Raw = d.raws[earlier:]
	entry.HasUnclearCharset = changes.IsUnclear()
	game.Recoding = changes.Problem(start)
}

func (d *textDecoder) Place(g *judge.Game, offset int) pgn.Place {
	place := d.scanner.Place(&g.Original.Transcript, offset)
	place.Offset = d.changes.RawOffset(place.Offset)
	return place
}

func (d *textDecoder) Lines() int { return d.scanner.Lines() }

// HoldsText reports whether the gap is more than white space. An escape line is all that is not dropped.
func (e *Entry) HoldsText() bool {
	return e.hasSkipped || e.Gap.Dropped != "" || bytes.IndexByte(e.Gap.Text, '%') >= 0
}
