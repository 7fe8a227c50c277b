package batch

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/judge"
	"github.com/pgntool/pgntool/replay/internal/source"
)

// reader takes the games of one worker from their blocks, and gives each its fate so far.
type reader struct {
	*run
	needs        source.Needs
	lineNeeds    source.Needs // in place of needs, under Lines
	selects      func(*Game) bool
	collectEarly func() error

	task    *task
	decoder source.Decoder
	decoded int64 // the task's games so far
	reading *Game
	// textOnly is the Game for text that is not decoded.
	textOnly Game
}

var fateOf = [...]Fate{source.Accepted: Kept, source.Unwanted: Filtered, source.Rejected: Rejected, source.End: NoGame}

func (r *reader) prepare(run *run, tags, selects func(*Game) bool, shortcuts Shortcuts) {
	r.run = run
	r.selects = selects
	r.needs.Positions = run.Positions
	r.needs.Shortcuts = source.Shortcuts(shortcuts)
	if run.Positions != nil || run.Warnings || run.Replay.Strict || run.Replay.FixResults || run.Replay.CheckPacks {
		r.needs.OnlyTags, r.needs.Plies = false, nil // each of those looks at all the moves
	}
	if run.Filter != nil || tags != nil {
		r.needs.Tags = func(g *judge.Game) bool {
			return (run.Filter == nil || run.Filter(&g.Game)) && (tags == nil || tags(r.reading))
		}
	}
	if run.Lines {
		r.lineNeeds, r.needs = r.needs, source.Needs{}
	}
}

// read gives g the open block's next game, and reports whether there was one.
func (r *reader) read(g *Game) bool {
	found := r.decode(g)
	if g.Fate == Kept && r.selects != nil && !r.selects(g) {
		g.Fate = Filtered
	}
	return found
}

// decode is read without the worker's own selection.
func (r *reader) decode(g *Game) bool {
	g.whole, g.hasWarned = nil, false
	g.isOtherVariant = false
	g.reader = r
	g.File = r.task.stretch.Origin.Name
	g.passedOver = int64(r.decoder.PassOver())
	r.decoded += g.passedOver
	g.index = r.decoded
	g.Fate = Kept
	r.reading = g
	entry := r.decoder.Next(g.judged())
	g.Fate = fateOf[entry.Outcome]
	g.Raw, g.Gap, g.Piece = entry.Raw, entry.Gap, entry.GoesOn
	g.hasUnclearCharset = entry.HasUnclearCharset
	if g.Fate == NoGame {
		r.task.hasText = r.task.hasText || entry.HoldsText()
		return false
	}
	if r.Variants != 0 && g.Fate != Filtered && !r.Variants.Has(g.Start.Variant()) {
		g.Fate = Filtered
		g.isOtherVariant = true
	}
	r.decoded++
	return true
}

// withoutGame carries a fate and a file, for text that is not decoded.
func (r *reader) withoutGame(fate Fate) *Game {
	r.textOnly = Game{Fate: fate, File: r.task.stretch.Origin.Name, reader: r, index: r.decoded - 1}
	return &r.textOnly
}

// locate is where an offset in a game's text stands, with lines from the task's start.
func (r *reader) locate(g *Game, offset int) pgn.Place {
	place := pgn.Place{Line: 1}
	if g != &r.textOnly && g.Fate != NoGame {
		place = r.decoder.Place(g.Whole().judged(), offset)
	}
	place.Line += r.task.lines
	return place
}

// countAhead counts the task before it has been read, so that later tasks need not wait for all of its work.
func (r *reader) countAhead() {
	if r.task.tally.isCounted() {
		return
	}
	var size source.Extent
	for _, block := range r.task.blocks {
		size = size.Plus(block.Count())
	}
	r.task.tally.count(size)
}
