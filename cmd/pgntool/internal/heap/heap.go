// Package heap fits Go's memory management to the command, whose heap is mostly large buffers that are cheap to collect.
package heap

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
)

// ballast is never touched, so it takes no memory. But it counts as heap, and so spaces out the collections of a small one.
var ballast []byte //nolint:unused // it only has to exist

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
	debug.SetMemoryLimit(smallJob)
	runtime.AddCleanup(new(garbage), func(struct{}) { prepareForGrowth() }, struct{}{})
}

const (
	growthPercent = 25
	// smallJob is the memory of a run that needs no collection, nor huge pages, which take long to clear.
	smallJob = 32 << 20
)

// garbage is found by the first collection. Its pointer keeps it from sharing its memory with anything else.
type garbage struct{ _ *byte }

func prepareForGrowth() {
	debug.SetMemoryLimit(math.MaxInt64)
	ballast = make([]byte, 64<<20)
	preferHugePages(48 << 20)
	debug.SetGCPercent(growthPercent)
}
