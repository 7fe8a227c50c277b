package batch

import (
	"context"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

// The lines of a game can be far larger than its text, so a [Step] gets no more at a time than a batch's share of memory.
// These are about the bytes that they take.
const (
	weightOfGame      = 2 << 10
	weightOfMove      = 16
	weightOfNoteOrTag = 64
	// A game that has weighed more is not used again, so that each does not grow to the longest.
	mostReused = 16 << 10
)

// lineDealer is a worker's way through a block under [Options.Lines].
type lineDealer[T any] struct {
	*worker[T]
	// used is how many of the worker's games hold a game of the block, or a line of one.
	used int
	// held is the games and lines that have yet to be added.
	held   []*Game
	weight int
}

func (d *lineDealer[T]) addBlock(ctx context.Context, isLastBlock bool) error {
	for {
		whole := d.take()
		if !d.reader.decode(whole) {
			return d.release(ctx, whole, isLastBlock)
		}
		if err := d.deal(ctx, whole); err != nil {
			return err
		}
	}
}

func (d *lineDealer[T]) take() *Game {
	d.used++
	return d.game(d.used - 1)
}

// deal holds a game, or each of its lines.
func (d *lineDealer[T]) deal(ctx context.Context, whole *Game) error {
	if whole.Fate != Kept || !whole.HasVariations() {
		d.hold(whole)
		return d.releaseIfFull(ctx)
	}
	var line *Game
	nextLine := func() *replay.Game {
		line = d.take()
		line.startLineOf(whole)
		return &line.Game
	}
	for range whole.LinesIn(nextLine) {
		d.hold(line)
		if err := d.releaseIfFull(ctx); err != nil || d.reader.task.totals.Stopped {
			return err
		}
		if d.used == 0 {
			d.reserve(whole)
		}
	}
	return nil
}

// startLineOf gives g the place of a game. The text before that goes to its first line.
func (g *Game) startLineOf(whole *Game) {
	*g = Game{Game: g.Game, File: whole.File, Gap: whole.Gap, hasUnclearCharset: whole.hasUnclearCharset, whole: whole, reader: whole.reader, index: whole.index}
	whole.Gap = pgn.Gap{}
	whole.hasUnclearCharset = false
}

func (d *lineDealer[T]) hold(g *Game) {
	if g.Fate == Kept && !d.reader.wants(g) {
		g.Fate = Filtered
	}
	d.held = append(d.held, g)
	d.weight += g.weight()
}

func (g *Game) weight() int {
	if g.whole == nil {
		return 0 // the block's size bounds it
	}
	return weightOfGame + weightOfMove*len(g.Moves) + weightOfNoteOrTag*(len(g.Tags)+len(g.Notes()))
}

// reserve keeps a game's memory from being used for its own next lines.
func (d *lineDealer[T]) reserve(whole *Game) {
	i := slices.Index(d.games, whole)
	d.games[0], d.games[i] = whole, d.games[0]
	d.used = 1
}

func (d *lineDealer[T]) releaseIfFull(ctx context.Context) error {
	if d.Step != nil && d.weight < d.reader.sizer.share {
		return nil
	}
	return d.release(ctx, nil, false)
}

// release adds what is held. end is the NoGame that ends the block, or nil.
func (d *lineDealer[T]) release(ctx context.Context, end *Game, endsTask bool) error {
	err := d.settle(ctx, d.held, end, endsTask)
	if d.Step != nil {
		d.reader.task.spilled += d.weight // so that later blocks are made small enough not to keep the others waiting
		d.dropHeavyGames()
	}
	d.held = d.held[:0]
	d.used = 0
	d.weight = 0
	return err
}

func (d *lineDealer[T]) dropHeavyGames() {
	for i, g := range d.games[:d.used] {
		if g.weight() > mostReused {
			d.games[i] = &Game{}
		}
	}
}

// wants makes all the tests of a game that has its moves. A source cannot, since a line has other moves and another result.
func (r *reader) wants(g *Game) bool {
	r.reading = g
	return (r.lineNeeds.Tags == nil || r.lineNeeds.Tags(g.judged())) &&
		(r.Positions == nil || r.Positions.IsReached(&g.Start, g.Moves)) &&
		(r.selects == nil || r.selects(g))
}

// Whole is the game as it was read: the one that g is a line of, or else g. See [Options.Lines].
func (g *Game) Whole() *Game {
	if g.whole == nil {
		return g
	}
	return g.whole
}

// warnOnce leaves a game's warnings to the first of its lines that is kept.
func (g *Game) warnOnce() {
	if g.whole.hasWarned {
		g.Diagnostics = g.Diagnostics[:0]
	}
	g.whole.hasWarned = true
}
