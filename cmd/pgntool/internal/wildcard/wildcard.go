// Package wildcard expands file patterns where the shell does not.
package wildcard

import (
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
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
		matches, _ := filepath.Glob(asOnWindows(pattern))
		if len(matches) == 0 || !hasWildcard(pattern) {
			matches = []string{pattern}
		}
		paths = append(paths, matches...)
	}
	return paths
}

func hasWildcard(pattern string) bool { return strings.ContainsAny(pattern, "*?") }

// asOnWindows makes a pattern take brackets for ordinary characters, and ignore case.
func asOnWindows(pattern string) string {
	volume := filepath.VolumeName(pattern)
	rewritten := []rune(volume)
	// Glob compares every part from the first special one on. Those before it the system looks up.
	compared := false
	for _, part := range strings.SplitAfter(filepath.ToSlash(pattern[len(volume):]), "/") {
		compared = compared || hasWildcard(part) || strings.Contains(part, "[")
		for _, r := range part {
			lower, upper := unicode.ToLower(r), unicode.ToUpper(r)
			if r == '[' || compared && lower != upper {
				rewritten = append(rewritten, '[', lower, upper, ']')
			} else {
				rewritten = append(rewritten, r)
			}
		}
	}
	return string(rewritten)
}
