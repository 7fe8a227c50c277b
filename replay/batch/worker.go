package batch

import (
	"context"

	"github.com/pgntool/pgntool/replay/batch/ordered"
	"github.com/pgntool/pgntool/replay/internal/source"
)

// worker is one goroutine of a run. It loops over five steps, and those marked * take
// turns in input order:
//
//	claim a stretch of input*, read it, cut it into blocks of whole games*, decode those, have them collected*
//
// A [Step] is one more turn, between decoding the games and adding them to the batch.
type worker[T any] struct {
	Worker[T]
	tasks   *ordered.Schedule[filled[T]]
	collect func(*T) error

	reader reader
	ticket *ordered.Ticket[filled[T]]
	// games holds one game at a time, or for a Step all of a block's.
	games []*Game
	lines lineDealer[T]
}

func (w *worker[T]) loop(ctx context.Context, r *run) error {
	w.reader.prepare(r, w.Tags, w.Select, w.Shortcuts)
	w.lines.worker = w
	w.reader.collectEarly = func() error { return w.collectEarly(ctx) }
	buffer := make([]byte, source.Headroom+r.sizer.largest)
	begin := func(t *filled[T]) bool { return r.begin(ctx, &t.task, buffer[source.Headroom:]) }
	for {
		w.ticket = w.tasks.Claim(ctx, begin)
		if w.ticket == nil {
			return ctx.Err()
		}
		t := &w.ticket.Task.task
		if err := cut(ctx, &r.files, t, buffer); err != nil {
			return err
		}
		if err := w.process(ctx, t); err != nil {
			return err
		}
		t.tally.count(source.Extent{Games: w.reader.decoded, Lines: t.lines})
		r.sizer.learn(t.stretch.Size, t.held+t.spilled)
		if err := w.tasks.HandOver(w.ticket); err != nil {
			return err
		}
	}
}

// cut reads a task's stretch, and takes its turn to make whole games of it.
func cut(ctx context.Context, files *source.Files, t *task, buffer []byte) error {
	if t.err == nil && t.stretch.Fill != nil {
		t.err = t.stretch.Fill()
	}
	if err := t.turns.cut.Await(ctx); err != nil {
		return err
	}
	if t.err == nil {
		t.blocks, t.err = files.Cut(t.blocks, t.stretch, buffer[:source.Headroom+t.stretch.Size])
	}
	t.turns.cut.Pass()
	return nil
}

func (w *worker[T]) process(ctx context.Context, t *task) error {
	r := &w.reader
	r.task = t
	r.decoded = 0
	if t.startsFile && t.err == nil {
		w.add(r.withoutGame(FileStart))
	}
	if len(t.blocks) == 0 && w.Step != nil {
		return skipStep(ctx, t)
	}
	for i, block := range t.blocks {
		r.decoder = block.Open(r.decoder, &r.needs)
		if err := w.addRestOfOversized(ctx, block.Rest()); err != nil {
			return err
		}
		if err := w.addBlock(ctx, i == len(t.blocks)-1); err != nil {
			return err
		}
		t.lines += r.decoder.Lines()
		t.broken = r.decoder.Close()
	}
	return nil
}

func (w *worker[T]) addBlock(ctx context.Context, isLast bool) error {
	switch {
	case w.reader.Lines:
		defer w.dropLargeGames()
		return w.lines.addBlock(ctx, isLast)
	case w.Step != nil:
		defer w.dropLargeGames()
		return w.addAfterStep(ctx, isLast)
	}
	w.addEach()
	return nil
}

// addEach finishes each game of the block before it reads the next.
func (w *worker[T]) addEach() {
	g := w.game(0)
	for more := true; more; {
		more = w.reader.read(g)
		w.reader.record(g)
		w.add(g)
	}
}

func (w *worker[T]) add(g *Game) {
	t := &w.ticket.Task
	isGame := g.Fate != NoGame && g.Fate != FileStart
	if w.Add != nil && t.err == nil && (isGame || w.reader.KeepGaps) {
		t.err = w.Add(g, &t.batch)
	}
}

// addRestOfOversized passes on the start of a block that continues an oversized game.
func (w *worker[T]) addRestOfOversized(ctx context.Context, rest []byte) error {
	r := &w.reader
	if len(rest) == 0 {
		return nil
	}
	fate := r.task.oversized
	if fate == NoGame { // the game began in an earlier task
		if err := w.ticket.AwaitEarlier(ctx); err != nil {
			return err
		}
		fate = r.collector.oversized
	}
	if fate == Rejected || fate == Filtered {
		g := r.withoutGame(fate)
		g.Piece = true
		g.Raw = rest
		w.add(g)
	}
	return nil
}

func (w *worker[T]) collectEarly(ctx context.Context) error {
	if err := w.ticket.AwaitEarlier(ctx); err != nil {
		return err
	}
	return w.collect(&w.ticket.Task.batch)
}

func (w *worker[T]) game(i int) *Game {
	if i == len(w.games) {
		w.games = append(w.games, &Game{})
	}
	return w.games[i]
}
