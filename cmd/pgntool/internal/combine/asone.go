package combine

import (
	"context"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/linetree"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

// Made is what [AsOne] has written.
type Made struct {
	Games int64
	// Oversized counts those that may be too large to be read again.
	Oversized int64
}

// AsOne makes one game of all those that start from one position. The job's inputs must be [batch.Rereadable].
func AsOne(ctx context.Context, j *job.Job, options *clean.Options, out io.Writer) (Made, error) {
	f := forest{byStart: map[rules.Key]*joinedGame{}, byNumber: map[uint32]*joinedGame{}}
	f.digester.readsLines = j.Options.Lines
	err := job.Run(ctx, j.Silent(), job.Work[[]*replay.Game]{
		Stage: firstPass,
		NewWorker: func() job.Worker[[]*replay.Game] {
			add := func(g *batch.Game, games *[]*replay.Game) error {
				*games = append(*games, g.Clone())
				return nil
			}
			return job.Worker[[]*replay.Game]{Add: add}
		},
		Collect: f.addAll,
	})
	if err != nil {
		return Made{}, err
	}
	made := Made{Games: int64(len(f.byStart))}
	for _, joined := range f.byStart {
		if joined.Size() > output.LargestGame {
			made.Oversized++
		}
		f.byNumber[joined.first] = joined
	}
	return made, reread(ctx, j, clean.Plan{Options: options}, &f, out)
}

// forest is an outcome in which the first game of each tree takes in all the others.
type forest struct {
	byStart  map[rules.Key]*joinedGame
	byNumber map[uint32]*joinedGame
	lineKeys []uint32
	digester digester
}

// joinedGame is a tree, with the number of the game that gives its tags and main line.
type joinedGame struct {
	*linetree.Tree
	first uint32
}

func (f *forest) addAll(games *[]*replay.Game) error {
	for _, g := range *games {
		start := g.Start.Key()
		joined := f.byStart[start]
		if joined == nil {
			joined = &joinedGame{Tree: linetree.New()}
			f.byStart[start] = joined
		}
		if joined.Add(&g.Game) {
			joined.first = f.count()
		}
		f.lineKeys = append(f.lineKeys, f.digester.readLine(g))
	}
	*games = nil
	return nil
}

func (f *forest) count() uint32 { return uint32(len(f.lineKeys)) }

func (f *forest) lineKey(number uint32) uint32 { return f.lineKeys[number] }

func (f *forest) isDropped(uint32) bool { return false }

func (f *forest) edit(number uint32, g *batch.Game, _ *digest) (place uint32, isWritten bool, err error) {
	joined := f.byNumber[number]
	if joined == nil {
		return 0, false, nil
	}
	notes, err := joined.Notes()
	g.SetNotes(notes)
	return number, true, err
}
