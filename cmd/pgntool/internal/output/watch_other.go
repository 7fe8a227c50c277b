//go:build !unix

package output

import "context"

// WatchStdout does nothing here: a closed pipe shows at the next write.
func WatchStdout(context.Context, func()) {}
