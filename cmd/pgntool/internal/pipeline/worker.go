package pipeline

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

type fate uint8

const (
	kept fate = iota
	filtered
	duplicate
	rejected
	noGame // the end of a chunk, which has only a gap
)

// slot is a game between its replay and its rendering.
type slot struct {
	game   replay.Game
	fate   fate
	key    filter.ID
	hasKey bool
}

// worker owns all that it needs for a game, so that the steady state allocates nothing.
type worker struct {
	*run
	handle   Handler
	matcher  *filter.Matcher
	scanner  pgn.Scanner
	replayer replay.Replayer
	detector replay.Detector
	slots    []*slot
	scanning *slot
	chunk    pgn.Chunk
}

func newWorker(r *run) *worker {
	w := &worker{run: r, matcher: r.Selection.NewMatcher(), replayer: replay.Replayer{Options: r.Replay}}
	if r.NewHandler != nil {
		w.handle = r.NewHandler()
	}
	w.scanner.Decode, w.detector.Decode = r.Feed.Encoding.Decode, r.Feed.Encoding.Decode
	if r.Selection.Has(filter.OnTags) {
		w.scanner.Filter = func(*pgn.Game) bool { return w.matcher.Passes(filter.OnTags, &w.scanning.game) }
	}
	return w
}

func (w *worker) loop(ctx context.Context) error {
	buffer := make([]byte, headroom+w.BlockSize)
	for {
		t := w.claim(ctx, buffer[headroom:])
		if t == nil {
			return ctx.Err()
		}
		if t.err == nil && t.block.Fill != nil {
			t.err = t.block.Fill()
		}
		if err := await(ctx, t.before.stitched); err != nil {
			return err
		}
		if t.err == nil {
			t.err = w.stitcher.stitch(w.Job, t, buffer)
		}
		close(t.own.stitched)
		if err := w.process(ctx, t); err != nil {
			return err
		}
		if err := w.handOver(t); err != nil {
			return err
		}
	}
}

func (w *worker) process(ctx context.Context, t *task) error {
	if w.replayer.FileLanguage = t.language; t.detect {
		w.detector.Reset()
		w.detector.Add(t.chunks[0])
		w.replayer.FileLanguage = w.detector.Language()
	}
	ordered := w.Selection.IsOrdered()
	if len(t.chunks) == 0 {
		t.chunks = append(t.chunks, pgn.Chunk{}) // it still takes its turn
	}
	for i, chunk := range t.chunks {
		w.chunk = chunk
		w.scanner.Reset(chunk)
		w.addOverflow(t)
		if !ordered {
			for s := w.slot(0); w.judge(s); {
				w.finish(t, s)
			}
			w.finish(t, w.slot(0))
		} else if err := w.processInOrder(ctx, t, i == len(t.chunks)-1); err != nil {
			return err
		}
		t.lines += w.scanner.Lines()
	}
	return nil
}

// processInOrder replays all of a chunk, takes its turn at the gate, and only then counts and renders.
func (w *worker) processInOrder(ctx context.Context, t *task, last bool) error {
	count := 1
	for ; w.judge(w.slot(count - 1)); count++ {
	}
	if err := await(ctx, t.before.gated); err != nil {
		return err
	}
	count, t.limited = w.gate.admit(w.slots[:count], w.Selection.Limit)
	if last {
		close(t.own.gated)
	}
	for _, s := range w.slots[:count] {
		w.finish(t, s)
	}
	for i, s := range w.slots {
		const roomy = 4096 // tokens; else every slot would grow to the longest game it has ever held
		if cap(s.game.Tokens) > roomy {
			w.slots[i] = &slot{}
		}
	}
	return nil
}

func (w *worker) slot(i int) *slot {
	if i == len(w.slots) {
		w.slots = append(w.slots, &slot{})
	}
	return w.slots[i]
}

// judge scans, replays and filters the next game, and reports whether there was one.
func (w *worker) judge(s *slot) bool {
	g := &s.game
	w.scanning = s
	switch {
	case !w.scanner.Scan(&g.Game):
		s.fate = noGame
	case g.Excluded:
		s.fate = filtered
	case !w.replayer.Replay(g):
		s.fate = rejected
	case !w.matcher.Passes(filter.OnGame, g):
		s.fate = filtered
	default:
		s.fate = kept
		s.key, s.hasKey = w.matcher.DedupeKey(g)
	}
	return s.fate != noGame
}

// gate holds what --dedupe and --limit know of earlier games.
type gate struct {
	seen filter.Set
	kept int64
}

// admit marks the duplicates, and returns how many of the slots lie within the limit.
func (g *gate) admit(slots []*slot, limit int64) (count int, limited bool) {
	for i, s := range slots {
		if g.kept == limit {
			return i, true
		}
		if s.fate == kept && s.hasKey && !g.seen.Add(s.key) {
			s.fate = duplicate
		}
		if s.fate == kept {
			g.kept++
		}
	}
	return len(slots), false
}
