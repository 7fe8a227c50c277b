package batch

import (
	"context"
	"sync"
)

// extent is an amount of input.
type extent struct {
	games int64
	lines int
}

// tally says where in its file a task stands. Tasks finish in any order, so each only
// notes its own size, and the sum is taken when it is first asked for.
type tally struct {
	size    extent
	counted chan struct{} // closed once size is set
	// start waits until the tasks before are counted, and adds them up.
	start func() extent
}

// newTally follows another, or starts a file if that is nil.
func newTally(ctx context.Context, before *tally) *tally {
	return &tally{counted: make(chan struct{}), start: sync.OnceValue(func() extent {
		if before == nil {
			return extent{}
		}
		select {
		case <-before.counted:
		case <-ctx.Done():
			return extent{} // the run has failed, and its results are dropped
		}
		start := before.start()
		return extent{start.games + before.size.games, start.lines + before.size.lines}
	})}
}

func (t *tally) isCounted() bool {
	select {
	case <-t.counted:
		return true
	default:
		return false
	}
}

// count sets the size, unless that has been done.
func (t *tally) count(size extent) {
	if !t.isCounted() {
		t.size = size
		close(t.counted)
	}
}
