package output

import (
	"os"

	"golang.org/x/sys/unix"
)

// startSync does not wait for the disk. What fails there is reported by [syncFile].
func startSync(file *os.File, offset, size int64) {
	_ = unix.SyncFileRange(int(file.Fd()), offset, size, unix.SYNC_FILE_RANGE_WRITE)
}
