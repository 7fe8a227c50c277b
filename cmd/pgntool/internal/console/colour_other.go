//go:build !windows

package console

import "os"

// enableColour has nothing to do: these terminals always obey escape sequences.
func enableColour(*os.File) bool { return true }
