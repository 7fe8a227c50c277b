package batch

import (
	"fmt"
	"runtime/debug"
)

// PanicError is a panic in one of a run's goroutines.
type PanicError struct {
	Cause any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprintf("internal error: %v", e.Cause) }

// catchPanic, when deferred, turns a panic into an error, so that the caller can still clean up.
func catchPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = &PanicError{cause, debug.Stack()}
	}
}
