package output

import (
	"os"
	"path/filepath"
)

// IsStdout reports whether a path means standard output.
func IsStdout(path string) bool { return path == "" || path == "-" }

// Place is the same for all paths that lead to one file, even if that is not there yet.
func Place(path string) string {
	place, _ := filepath.Abs(resolve(path))
	return place
}

// resolve follows symbolic links, also to a file that is not there yet, so that a rename leaves them in place.
func resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder + "."); err == nil {
			folder = resolved + string(filepath.Separator)
			path = filepath.Join(resolved, name)
		}
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = link
		if !filepath.IsAbs(link) {
			path = folder + link
		}
	}
	return path
}
