// Package pipeline runs a job over the games of its inputs on many cores, with
// results that depend neither on their number nor on where the text was cut.
//
// Each worker loops over five steps. Those marked * take turns in input order:
//
//	claim a block*, read it, cut it at a game's start*, scan and replay, hand the results over*
//
// With --dedupe or --limit there is one more turn, between replay and rendering.
package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/input"
	"github.com/pgntool/pgntool/replay"
)

// Handler is what a command does with a game that is kept. It appends any output to dst.
type Handler func(dst []byte, g *replay.Game) ([]byte, error)

// Job is one pass over the input.
type Job struct {
	Feed      *input.Feed
	Workers   int
	Replay    replay.Options
	Selection *filter.Selection
	// NewHandler is called once for each worker, before any starts. It may be nil.
	NewHandler func() Handler
	// Output gets the handlers' bytes, whole games at a time. Rejects and Duplicates
	// get games as they came. Each may be nil.
	Output, Rejects, Duplicates io.Writer
	// KeepGaps copies the text between games to the output, and so does not report it as dropped.
	KeepGaps bool
	// Patient jobs write nothing before the end, so a stall in the input need not hurry them.
	Patient bool
	// OnNotes gets the errors, and with Warnings the warnings, in input order.
	OnNotes  func([]Note) error
	Warnings bool
	// BlockSize is for tests. 0 is the size that measures best.
	BlockSize int
}

const defaultBlockSize = 256 << 10

// run is the state that a job's goroutines share.
type run struct {
	*Job
	free chan *task // a fixed pool, which bounds memory and holds workers back behind a slow writer

	claiming sync.Mutex
	previous turns
	claimed  int
	drained  bool

	handingOver sync.Mutex
	finished    []*task // a ring, by each task's number
	collected   int
	collecting  bool
	collector   collector

	stitcher stitcher
	gate     gate
}

// errLimit ends a run that has all the games it was asked for.
var errLimit = errors.New("the limit is reached")

// Run does the job. The totals are complete only if it returns no error.
func Run(ctx context.Context, job *Job) (Totals, error) {
	defer job.Feed.Close()
	tasks := 2*job.Workers + 2
	r := &run{Job: job, free: make(chan *task, tasks), finished: make([]*task, tasks), collector: collector{Job: job}}
	r.BlockSize = cmp.Or(r.BlockSize, defaultBlockSize)
	for range tasks {
		r.free <- &task{}
	}
	if job.Selection.Limit == 0 {
		return Totals{}, nil
	}
	workers := make([]*worker, job.Workers)
	for i := range workers {
		workers[i] = newWorker(r)
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, w := range workers {
		group.Go(func() error { return shielded(func() error { return w.loop(ctx) }) })
	}
	err := group.Wait()
	totals := r.collector.totals
	switch {
	case errors.Is(err, errLimit):
		err = nil
	case err == nil && totals.Read == 0 && job.Feed.HasSkipped() && job.Feed.Shard.Count == 0:
		err = errors.New("not PGN: no file in the input has a game")
	}
	return totals, err
}

// shielded turns a panic into an error, so that outputs are still cleaned up.
func shielded(step func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = Crash(cause)
		}
	}()
	return step()
}

// CrashError is a fault in pgntool itself.
type CrashError struct {
	Cause any
	Stack []byte
}

// Crash describes a recovered panic.
func Crash(cause any) error { return &CrashError{cause, debug.Stack()} }

func (e *CrashError) Error() string {
	return fmt.Sprintf("internal error: %v; please report it, with the output of PGNTOOL_DEBUG=1", e.Cause)
}

// claim takes the next block, and its place in every turn. It returns nil when there are no more.
func (r *run) claim(ctx context.Context, buffer []byte) *task {
	r.claiming.Lock()
	defer r.claiming.Unlock()
	if r.drained {
		return nil
	}
	var t *task
	select {
	case t = <-r.free:
	case <-ctx.Done():
		return nil
	}
	t.reset()
	if t.block, t.err = r.Feed.Next(ctx, buffer); errors.Is(t.err, io.EOF) {
		r.drained = true
		return nil
	}
	r.drained = t.err != nil
	t.before, t.own = r.previous, newTurns()
	r.previous, t.number = t.own, r.claimed
	r.claimed++
	return t
}

// handOver queues a finished task. If it is next in order, the worker collects it, and any
// that wait behind it. That spares waking another thread for each block.
func (r *run) handOver(t *task) error {
	r.handingOver.Lock()
	defer r.handingOver.Unlock()
	if r.finished[t.number%len(r.finished)] = t; r.collecting {
		return nil
	}
	r.collecting = true // and it stays so after an error, since nothing more may be written
	for next := &r.finished[r.collected%len(r.finished)]; *next != nil; next = &r.finished[r.collected%len(r.finished)] {
		t, *next = *next, nil
		r.handingOver.Unlock()
		err := shielded(func() error { return r.collector.take(t) })
		if r.handingOver.Lock(); err != nil {
			return err
		}
		r.collected++
		r.free <- t
	}
	r.collecting = false
	return nil
}

// turns are closed as a task passes each ordered step, which lets the next one in.
type turns struct{ stitched, gated chan struct{} }

func newTurns() turns { return turns{make(chan struct{}), make(chan struct{})} }

func await(ctx context.Context, turn chan struct{}) error {
	if turn == nil {
		return nil
	}
	select {
	case <-turn:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
