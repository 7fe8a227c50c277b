// Package crash turns a panic into an error, so that a run still cleans up and explains itself.
package crash

import (
	"runtime/debug"

	"github.com/pgntool/pgntool/replay/batch"
)

// Catch runs the work of a goroutine. A panic in it becomes a [batch.PanicError].
func Catch(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &batch.PanicError{Cause: cause, Stack: debug.Stack()}
		}
	}()
	return work()
}
