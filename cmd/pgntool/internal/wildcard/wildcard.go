// Package wildcard expands file patterns where the shell does not.
package wildcard

import (
	"path/filepath"
	"runtime"
	"strings"
)

// Expand does on Windows what other systems' shells have done already.
func Expand(paths []string) []string {
	if runtime.GOOS != "windows" {
		return paths
	}
	return glob(paths)
}

func glob(patterns []string) (paths []string) {
	for _, pattern := range patterns {
		// Brackets are ordinary characters in Windows file names.
		matches, _ := filepath.Glob(strings.ReplaceAll(pattern, "[", "[[]"))
		if len(matches) == 0 || !strings.ContainsAny(pattern, "*?") {
			matches = []string{pattern}
		}
		paths = append(paths, matches...)
	}
	return paths
}
