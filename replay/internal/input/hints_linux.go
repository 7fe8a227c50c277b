package input

import (
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe lets a pipe hold 1 MiB, so that its writer is put to sleep less often.
func widenPipe(file *os.File) {
	if raw, err := file.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { _, _ = unix.FcntlInt(fd, unix.F_SETPIPE_SZ, 1<<20) })
	}
}

// checkReadable asks without opening the file, which takes three times as long.
func checkReadable(name string) error {
	return unix.Faccessat(unix.AT_FDCWD, name, unix.R_OK, unix.AT_EACCESS)
}

// useHugePages spares a large buffer thousands of page faults.
func useHugePages(buffer []byte) { _ = unix.Madvise(buffer, unix.MADV_HUGEPAGE) }
