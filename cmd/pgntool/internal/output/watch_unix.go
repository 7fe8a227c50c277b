//go:build unix

package output

import (
	"context"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// WatchStdout calls closed if standard output is a pipe whose reader has gone. A run
// that seldom writes would otherwise go on for hours.
func WatchStdout(ctx context.Context, closed func()) {
	if info, err := os.Stdout.Stat(); err != nil || info.Mode()&os.ModeNamedPipe == 0 {
		return
	}
	ticker := time.NewTicker(250 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		stdout := []unix.PollFd{{Fd: int32(unix.Stdout)}}
		if _, err := unix.Poll(stdout, 0); err == nil && stdout[0].Revents&(unix.POLLERR|unix.POLLHUP) != 0 {
			closed()
			return
		}
	}
}
