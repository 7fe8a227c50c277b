package heap

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// preferHugePages asks for huge pages under the next so many bytes of heap. They speed up
// tables that are read at random, such as those of an opening tree and of bzip2.
func preferHugePages(size int) {
	_ = unix.Madvise(make([]byte, size), unix.MADV_HUGEPAGE)
	runtime.GC() // frees the block, whose addresses keep the advice and are the next to be used
}

// hasTightLimit reports whether ulimit, which counts untouched memory too, leaves none to spare.
func hasTightLimit() bool {
	const ample = 4 << 30
	for _, resource := range []int{unix.RLIMIT_DATA, unix.RLIMIT_AS} {
		var limit unix.Rlimit
		err := unix.Getrlimit(resource, &limit)
		if err == nil && limit.Cur < ample {
			return true
		}
	}
	return false
}
