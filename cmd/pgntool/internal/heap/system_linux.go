package heap

import "golang.org/x/sys/unix"

// preferHugePages asks for huge pages under a block. They speed up
// tables that are read at random, such as those of an opening tree and of bzip2.
func preferHugePages(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) }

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
