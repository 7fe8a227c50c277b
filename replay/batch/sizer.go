package batch

import (
	"cmp"
	"sync/atomic"
)

const (
	defaultBlockSize = 256 << 10
	smallestBlock    = 2 << 10
	// The batches in flight share a fixed memory, however many workers there are.
	mostForAllBatches = 96 << 20
	mostForOneBatch   = 4 << 20
)

// sizer chooses the size of blocks, so that each batch stays within its share of memory.
type sizer struct {
	largest, share int
	next           atomic.Int64
}

func newSizer(blockSize, tasks int) *sizer {
	s := &sizer{largest: cmp.Or(blockSize, defaultBlockSize), share: min(mostForAllBatches/tasks, mostForOneBatch)}
	s.next.Store(int64(s.largest))
	return s
}

// learn is told how much output a block made. The next aims at half a share, and at most doubles.
func (s *sizer) learn(text, output int) {
	fitting := int64(s.largest)
	if output > 0 {
		fitting = max(int64(text)*int64(s.share/2)/int64(output), smallestBlock)
	}
	s.next.Store(min(fitting, 2*s.next.Load(), int64(s.largest)))
}
