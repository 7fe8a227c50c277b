// Package input turns file names into blocks of text: it expands folders and
// archives, decompresses, and finds a shard's part.
package input

import (
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/batch/ordered"
)

// stdinPath is the path that stands for standard input.
const stdinPath = "-"

// File is an input that has been found and can be opened.
type File struct {
	// Name is the file's path, or what messages call the Reader.
	Name string
	// Reader, unless nil, is read in place of a file.
	Reader io.Reader
	// Games, unless nil, are handed on in place of text.
	Games iter.Seq[*pgn.Game]
	Info  fs.FileInfo
	// Member is set for a file found in a folder, which is skipped if it is not PGN.
	Member bool
}

// Describe fills in Info, where that is missing and can be had.
func (f *File) Describe() (err error) {
	opened, isOpen := f.Reader.(*os.File)
	switch {
	case f.Info != nil, f.Games != nil:
	case isOpen:
		f.Info, _ = opened.Stat() // without it, the file is read as a stream
	case f.Reader == nil:
		f.Info, err = check(f.Name)
	}
	return err
}

// IsRegular reports whether the file has a size, unlike a pipe or a terminal.
func (f File) IsRegular() bool { return f.Info != nil && f.Info.Mode().IsRegular() }

// Find checks every path, and replaces each folder with the files of games in it, less those to leave out.
func Find(paths []string, leaveOut func(File) bool) ([]File, error) {
	found, err := lookAt(paths)
	if err != nil {
		return nil, err
	}
	files := make([]File, 0, len(paths))
	for i, name := range paths {
		if name == stdinPath {
			if !slices.ContainsFunc(files, func(f File) bool { return f.Reader != nil }) {
				files = append(files, File{Name: "<stdin>", Reader: os.Stdin})
			}
			continue
		}
		info, err := found[i].info, found[i].err
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, File{Name: name, Info: info})
			continue
		}
		members, err := walk(name, map[string]bool{}, leaveOut)
		if err != nil {
			return nil, err
		}
		if len(members) == 0 {
			return nil, fmt.Errorf("%s: not PGN: the folder has no *.pgn file, nor any other with games", name)
		}
		files = append(files, members...)
	}
	return files, nil
}

// check gives the description of a file that exists even if it cannot be read.
func check(name string) (fs.FileInfo, error) {
	info, err := os.Stat(name)
	if err == nil && info.Mode().IsRegular() {
		err = checkReadable(name)
	}
	return info, named(name, err)
}

// sighting is what check says of a path.
type sighting struct {
	info fs.FileInfo
	err  error
}

func lookAt(paths []string) ([]sighting, error) {
	found := make([]sighting, len(paths))
	return found, ordered.Spread(len(paths), func(from, to int) error {
		for i := from; i < to; i++ {
			found[i].info, found[i].err = check(paths[i])
		}
		return nil
	})
}

// candidatesIn lists the paths in a folder that may hold games, or lead to a folder.
func candidatesIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	paths := make([]string, 0, len(entries))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && (!entry.Type().IsRegular() || mayHoldGames(entry.Name())) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths, named(folder, err)
}

func walk(folder string, visited map[string]bool, leaveOut func(File) bool) (files []File, err error) {
	// A link may lead to a folder that has been read, or back up.
	place, _ := filepath.Abs(folder)
	place, _ = filepath.EvalSymlinks(place)
	if visited[place] && place != "" {
		return nil, nil
	}
	visited[place] = true
	paths, err := candidatesIn(folder)
	if err != nil {
		return nil, err
	}
	found, err := lookAt(paths)
	if err != nil {
		return nil, err
	}
	files = make([]File, 0, len(paths))
	for i, name := range paths {
		file := File{Name: name, Info: found[i].info, Member: true}
		switch {
		case file.Info != nil && file.Info.IsDir():
			members, err := walk(name, visited, leaveOut)
			if err != nil {
				return nil, err
			}
			files = append(files, members...)
		case !mayHoldGames(name), file.Info != nil && leaveOut(file):
		case found[i].err != nil:
			return nil, found[i].err
		default:
			files = append(files, file)
		}
	}
	return files, nil
}
