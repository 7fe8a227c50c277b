package batch

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/internal/judge"
	"github.com/pgntool/pgntool/replay/internal/source"
)

// Fate is what became of a game.
type Fate uint8

const (
	// Kept games are legal, and no filter refused them.
	Kept Fate = iota
	// Filtered games were refused. One that was refused for its tags has no moves.
	Filtered
	// Duplicate is for a [Step] to give.
	Duplicate
	// Rejected games have a [replay.Game.Fault].
	Rejected
	// NoGame carries only a Gap: text that no game of its block follows. See [Options.KeepGaps].
	NoGame
	// FileStart carries only a File, and comes before all else of that file. See [Options.KeepGaps].
	FileStart
)

// Game is a replayed game, with its fate and its place in the run.
type Game struct {
	replay.Game
	Fate Fate
	// File names the input, or the member of an archive.
	File string
	// Raw is the game byte for byte as it came, or nil if it came as no text. Gap is the text before it, in UTF-8.
	Raw []byte
	Gap pgn.Gap
	// Piece is set if the game is too large to hold. It then arrives in several pieces,
	// of which only Raw means anything, and is counted once.
	Piece bool

	isOtherVariant    bool
	hasUnclearCharset bool
	// whole is the game that this is a line of, or nil. hasWarned is set for one of which a line was kept.
	whole     *Game
	hasWarned bool

	reader *reader
	index  int64 // among the games of its task
	// passedOver is how many games before it were filtered unseen.
	passedOver int64
}

func (g *Game) judged() *judge.Game { return (*judge.Game)(&g.Game) }

// Place is where a game starts. Numbers count from 1 in each file, or in a shard's part of it. A game without text has no line.
type Place struct {
	File string
	Game int64
	Line int
}

// Place is where the game starts. The first call for each block reads that block a
// second time, and waits until the blocks before it have been counted.
func (g *Game) Place() Place {
	if g.reader == nil { // no run has made this game
		return Place{File: g.File}
	}
	g.reader.countAhead()
	return g.placeInTask().after(g.reader.task.tally.start())
}

func (g *Game) placeInTask() Place {
	return Place{File: g.File, Game: g.index + 1, Line: g.reader.locate(g, 0).Line}
}

func (p Place) after(start source.Extent) Place {
	p.Game += start.Games
	p.Line += start.Lines
	return p
}

// Spill bounds memory where a little text makes much output. Call it from [Worker.Add],
// as often as you like, with the bytes that the batch holds. If those are more than its
// share, Spill waits for the earlier batches and has this one collected, and so emptied.
// Later blocks are then made smaller, so that they need not wait.
func (g *Game) Spill(held int) error {
	r := g.reader
	r.task.held = held
	if held <= r.sizer.share {
		return nil
	}
	r.task.spilled += held
	r.task.held = 0
	return r.collectEarly()
}
