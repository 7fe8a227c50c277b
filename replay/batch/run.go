package batch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/pgntool/pgntool/replay/batch/ordered"
	"github.com/pgntool/pgntool/replay/internal/input"
	"github.com/pgntool/pgntool/replay/internal/judge"
	"github.com/pgntool/pgntool/replay/internal/source"
)

// Worker is what one goroutine does with its games, in the order of the fields. Each may be nil.
type Worker[T any] struct {
	// Tags is as [Options.Filter], and follows it.
	Tags func(*Game) bool
	// Select sees each legal game. One that it refuses is counted as filtered.
	Select func(*Game) bool
	Step   Step
	// Add sees every game, whatever its fate, and adds what it makes of it to a batch.
	Add func(g *Game, batch *T) error
	// Shortcuts must mean the same for every worker.
	Shortcuts Shortcuts
}

// Step settles fates that depend on earlier games, such as being a duplicate. Each
// worker has its own, and is given the same games in both calls. Either every worker
// has a Step, or none.
type Step interface {
	// Prepare runs side by side with other workers, so the costly part belongs here.
	Prepare(games []*Game)
	// Decide is called in input order, for one worker at a time. It may change the fate
	// of kept games. To end the run after so many of the games, it returns stop.
	Decide(games []*Game) (count int, stop bool)
}

// Run reads the inputs. It calls newWorker once for each goroutine, before any starts.
// The workers add their games to batches, which collect is given in input order. It must
// empty each, since batches are used again; it may be nil. The totals are complete only
// if there is no error.
func Run[T any](ctx context.Context, inputs []Input, options Options, newWorker func() Worker[T], collect func(batch *T) error) (Totals, error) {
	if err := requireUnchanged(inputs); err != nil {
		return Totals{}, err
	}
	r, err := newRun(inputs, options)
	if err != nil {
		return Totals{}, err
	}
	defer r.feed.Close()
	if collect == nil {
		collect = func(*T) error { return nil }
	}
	tasks := ordered.New(r.tasks, func(t *filled[T]) error { return collectTask(&r.collector, t, collect) })
	workers := make([]*worker[T], r.Workers)
	for i := range workers {
		workers[i] = &worker[T]{Worker: newWorker(), tasks: tasks, collect: collect}
	}
	// A worker that wants every game most likely writes each, and need not know of Spill.
	r.feed.HoldsGames = workers[0].Step != nil || !workers[0].Shortcuts.HidesUnwanted
	group, ctx := errgroup.WithContext(ctx)
	start := func(workers ...*worker[T]) {
		for _, w := range workers {
			loop := func() error { return w.loop(ctx, r) }
			group.Go(func() error { return ordered.Catch(loop) })
		}
	}
	r.startOthers = sync.OnceFunc(func() { start(workers[1:]...) })
	start(workers[0])
	err = r.conclude(group.Wait())
	r.collector.totals.Unread = r.feed.Unread()
	return r.collector.totals, cmp.Or(requireUnchanged(inputs), err)
}

// run is what the workers share.
type run struct {
	Options
	tasks     int
	sizer     *sizer
	files     source.Files
	collector collector
	// startOthers starts all workers but the first, which an input of one stretch does not need.
	startOthers func()

	// These belong to the worker that is claiming a task.
	feed   *input.Feed
	failed bool
	last   struct {
		file  *input.Origin
		turns turns
		tally *tally
	}
}

func newRun(inputs []Input, options Options) (*run, error) {
	files, err := described(inputs)
	if err != nil {
		return nil, err
	}
	if err := input.Shard(options.Shard).Check(files); err != nil {
		return nil, err
	}
	r := &run{Options: options}
	if r.Workers < 1 {
		r.Workers = runtime.GOMAXPROCS(0)
	}
	if r.Remark == nil {
		r.Remark = func(string) {}
	}
	if r.Lines {
		r.Replay.SkipVariations = false
	}
	r.tasks = 2*r.Workers + 2
	r.sizer = newSizer(max(r.BlockSize, 0), r.tasks)
	r.files.Settings = source.Settings{Replay: judge.Options(r.Replay), Encoding: r.Encoding.set}
	r.feed = input.NewFeed(input.Config{
		Files:          files,
		Shard:          input.Shard(r.Shard),
		Encoding:       r.Encoding.set,
		AllowTruncated: r.AllowTruncated,
		TempDir:        r.TempDir,
		Jobs:           r.Workers,
		Notify:         r.Remark,
	})
	r.collector = collector{options: &r.Options, feed: r.feed}
	return r, nil
}

// begin gives a task the next stretch and its turns, and reports whether there was one.
// One that cannot be read is a task too, so that the games before it still come out.
func (r *run) begin(ctx context.Context, t *task, buffer []byte) bool {
	if r.failed {
		return false
	}
	t.reset()
	t.stretch, t.err = r.feed.Next(ctx, buffer[:r.sizer.next.Load()])
	if errors.Is(t.err, io.EOF) {
		return false
	}
	r.failed = t.err != nil
	if r.feed.HasMore() {
		r.startOthers()
	}
	if t.stretch.Origin != r.last.file {
		r.last.file = t.stretch.Origin
		r.last.tally = nil
	}
	t.startsFile = r.last.tally == nil
	t.tally = newTally(ctx, r.last.tally)
	t.turns = turns{cut: r.last.turns.cut.Next(), step: r.last.turns.step.Next()}
	r.last.tally = t.tally
	r.last.turns = t.turns
	if r.Progress != nil {
		r.Progress(r.feed.Progress())
	}
	return true
}

// conclude turns the way that the workers ended into the run's error.
func (r *run) conclude(err error) error {
	switch {
	case errors.Is(err, errStopped):
		return nil
	case err == nil:
		return source.Conclude(r.feed, r.collector.totals.Read)
	}
	return err
}
