// Package heap fits Go's memory management to the command, whose heap is mostly large buffers that are cheap to collect.
package heap

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

const (
	growthPercent = 25
	ballastSize   = 64 << 20
	reserveSize   = 48 << 20
	// smallJob is the memory of a run that needs no collection, nor huge pages, which take long to clear.
	smallJob = 36 << 20
)

// These are never touched, so they take no memory. They are made first, since a block in used memory would be cleared.
var (
	// ballast counts as heap, and so spaces out the collections of a small one.
	ballast []byte //nolint:unused // it only has to exist
	// reserve becomes the next heap of a job that is not small.
	reserve []byte
)

// Tune keeps the peak near the size of the heap, and spares a small job the collections.
// It does nothing for a user who has set GOGC or GOMEMLIMIT.
func Tune() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	if hasTightLimit() {
		debug.SetGCPercent(growthPercent)
		return
	}
	debug.SetGCPercent(-1)
	ballast = make([]byte, ballastSize)
	reserve = make([]byte, reserveSize)
	debug.SetMemoryLimit(ballastSize + reserveSize + smallJob)
	runtime.AddCleanup(new(garbage), func(struct{}) { prepareForGrowth() }, struct{}{})
}

// garbage is found by the first collection. Its pointer keeps it from sharing its memory with anything else.
type garbage struct{ _ *byte }

func prepareForGrowth() {
	debug.SetMemoryLimit(math.MaxInt64)
	preferHugePages(reserve)
	reserve = nil
	runtime.GC() // frees the block, whose addresses keep the advice and are the next to be used
	debug.SetGCPercent(growthPercent)
}
