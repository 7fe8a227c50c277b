// Package source is where games come from. A [Source] divides one file into blocks of whole games,
// in order. Any goroutine may then open a [Block], and take its games from a [Decoder].
//
// A decoder gives a game's tags first, then its moves, and its notes only when they are asked for.
// A new kind of file is a Source, a Block and a Decoder in a file of their own, and a case in [Files.Cut].
// Package input refuses binary data that it does not know, so it must learn the new kind's first bytes too.
package source

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/input"
	"github.com/pgntool/pgntool/replay/internal/judge"
	"github.com/pgntool/pgntool/replay/internal/packed"
	"github.com/pgntool/pgntool/rules"
)

// Settings say how the games of every file are read.
type Settings struct {
	Replay   judge.Options
	Encoding input.Encoding
}

// Needs is what a selection requires of a game. A decoder spares itself the work on one that cannot have it.
type Needs struct {
	// Tags, unless nil, is shown a game that has only its tags.
	Tags func(*judge.Game) bool
	// Positions, unless nil, holds one that the main line must reach.
	Positions *rules.PositionSet
	Shortcuts
}

// Shortcuts has the fields of the Shortcuts of package batch, which documents them.
type Shortcuts struct {
	HidesUnwanted bool
	TagTests      []packed.TagTest
	MostPieces    int
	OnlyTags      bool
	Plies         func(*pgn.Game) (plies int, withNotes bool)
	TagsByName    bool
}

func (n *Needs) wantsTags(g *judge.Game) bool { return n.Tags == nil || n.Tags(g) }

// outcomeOf is for a game that has its moves.
func (n *Needs) outcomeOf(g *judge.Game, legal bool) Outcome {
	switch {
	case !legal:
		return Rejected
	case n.Positions != nil && !n.Positions.IsReached(&g.Start, g.Moves):
		return Unwanted
	}
	return Accepted
}

// Source reads one file.
type Source interface {
	// Cut takes the file's next stretch, and appends the blocks that are ready. The stretch
	// is the end of buffer, and the source may use the room before it.
	Cut(blocks []Block, stretch input.Stretch, buffer []byte) ([]Block, error)
}

// Block is some whole games. It is valid for as long as the buffer that it was cut in is left alone.
type Block interface {
	// Open starts on the games. It uses the goroutine's last decoder again, if that is of its kind.
	Open(last Decoder, needs *Needs) Decoder
	// Count is quicker than decoding.
	Count() Extent
	// Rest is the end of a game that was too large to hold, if the block starts with one.
	Rest() []byte
}

// Extent is an amount of input.
type Extent struct {
	Games int64
	Lines int
}

// Plus adds another extent.
func (e Extent) Plus(other Extent) Extent {
	return Extent{e.Games + other.Games, e.Lines + other.Lines}
}

// Decoder gives the games of a block to one goroutine.
type Decoder interface {
	// PassOver skips the next games as far as they are known to be unwanted, and may be hidden. It returns how many.
	PassOver() int
	// Next makes g the next game. The entry is valid until the next call.
	Next(g *judge.Game) *Entry
	// Place is where an offset in the text of one of the block's games stands, with lines from the block's start.
	Place(g *judge.Game, offset int) pgn.Place
	// Lines is how many lines end in the block.
	Lines() int
	// Close is called once the games have been used. An error says that the file is broken after them, so later blocks must not be.
	Close() error
}

// sound is for a [Decoder] that looks at every game, and never finds its file broken.
type sound struct{}

func (sound) PassOver() int { return 0 }
func (sound) Close() error  { return nil }

// Entry is what became of a game, and what it was in the input.
type Entry struct {
	Outcome Outcome
	// Raw is the game byte for byte, or nil if it was no text. Gap is what stood before it.
	Raw []byte
	Gap pgn.Gap
	// GoesOn is set if the game is too large to hold. Later blocks have its [Block.Rest].
	GoesOn bool
	// HasUnclearCharset is set if the game was read as Windows-1252 only because nothing showed its character set.
	HasUnclearCharset bool

	// hasSkipped is set at the End of a block that had text which is in no gap.
	hasSkipped bool
}

// Outcome is what a decoder found.
type Outcome uint8

// The outcomes.
const (
	Accepted Outcome = iota
	Unwanted         // it does not meet the needs, and may have only its tags
	Rejected
	End // of the block; only the Gap means anything
)

// Files takes the stretches of all files in order, and finds each file's source.
type Files struct {
	Settings

	file    *input.Origin
	current Source
	text    textSource
}

// Cut is as [Source.Cut].
func (f *Files) Cut(blocks []Block, stretch input.Stretch, buffer []byte) (_ []Block, err error) {
	switch {
	case stretch.Origin == f.file:
	case stretch.Origin.IsBuilt:
		f.current = builtSource{&f.Settings}
	case stretch.Origin.Form == input.Packed:
		f.current = packSource{&f.Settings}
	case stretch.Origin.Form == input.Positions:
		f.current, err = newPositionSource(stretch.Origin, &f.Settings)
	case stretch.Origin.Form == input.JSON:
		f.current = &jsonSource{name: stretch.Origin.Name, settings: &f.Settings, carry: newCarry()}
	default:
		f.current = &f.text
		err = f.text.begin(stretch.Origin, &f.Settings)
	}
	f.file = stretch.Origin
	if err != nil {
		return blocks, err
	}
	return f.current.Cut(blocks, stretch, buffer)
}
