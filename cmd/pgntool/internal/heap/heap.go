// Package heap fits Go's memory management to the command, whose heap is mostly large buffers that are cheap to collect.
package heap

import (
	"os"
	"runtime/debug"
	"time"
)

// ballast is never touched, so it takes no memory. But it counts as heap, and so spaces out the collections of a small one.
var ballast []byte //nolint:unused // it only has to exist

// Tune keeps the peak near the size of the heap, and spares a short run the collections.
// It does nothing for a user who has set GOGC or GOMEMLIMIT.
func Tune() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	const growthPercent = 25
	if hasTightLimit() {
		debug.SetGCPercent(growthPercent)
		return
	}
	debug.SetGCPercent(-1)
	ballast = make([]byte, 64<<20)
	time.AfterFunc(shortRun, func() {
		preferHugePages(48 << 20)
		debug.SetGCPercent(growthPercent)
	})
}

// shortRun is spared the collections, and huge pages, which take long to clear.
const shortRun = 30 * time.Millisecond
