package batch

import (
	"io"
	"io/fs"
	"iter"
	"os"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/internal/input"
)

// Input is one file, reader or row of games. A file or a reader may be compressed or an archive, which its content tells.
type Input struct {
	// Name is the file's path, or what messages call the Reader.
	Name string
	// Reader, unless nil, is read in place of a file. It is not closed.
	Reader io.Reader
	// Games, unless nil, are read in place of a file. Each is copied, and its moves are checked. One that has a fault is no game, and is not counted.
	Games iter.Seq[*replay.Game]
	// Info describes the file as it was found. It may be nil.
	Info fs.FileInfo

	inFolder bool
	// fixed is set if the input must be the same each time that it is read.
	fixed bool
}

// Find checks that each path can be read, and replaces each folder with the files of games
// in it, less those in except. The path "-" is standard input.
func Find(paths []string, except ...fs.FileInfo) ([]Input, error) {
	files, err := input.Find(paths, func(file input.File) bool {
		isSame := func(other fs.FileInfo) bool { return os.SameFile(file.Info, other) }
		return slices.ContainsFunc(except, isSame) || isJSONWithoutGames(file)
	})
	inputs := slices.Grow([]Input(nil), len(files))
	for _, file := range files {
		inputs = append(inputs, Input{Name: file.Name, Reader: file.Reader, Info: file.Info, inFolder: file.Member})
	}
	return inputs, err
}

// IsFile reports whether the input is a regular file with a path, which a [Shard] needs.
func (in Input) IsFile() bool { return in.Reader == nil && in.file().IsRegular() }

func (in Input) file() input.File {
	file := input.File{Name: in.Name, Reader: in.Reader, Info: in.Info, Member: in.inFolder}
	if in.Games != nil {
		file.Games = func(yield func(*pgn.Game) bool) {
			in.Games(func(g *replay.Game) bool { return g.Fault() != nil || yield(&g.Game) })
		}
	}
	return file
}

// described fills in what a caller may have left out.
func described(inputs []Input) ([]input.File, error) {
	files := make([]input.File, len(inputs))
	for i, in := range inputs {
		files[i] = in.file()
		if err := files[i].Describe(); err != nil {
			return nil, err
		}
	}
	return files, nil
}
