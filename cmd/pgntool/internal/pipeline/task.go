package pipeline

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/input"
	"github.com/pgntool/pgntool/pgn"
)

// task is one block on its way through the pipeline, and what came of it.
type task struct {
	number      int
	before, own turns
	block       input.Block
	err         error

	chunks []pgn.Chunk
	// language is the file's. If detect is set, the chunk is a whole file and the worker finds it.
	language *pgn.Language
	detect   bool

	output, rejects, duplicates []byte
	totals                      Totals
	notes                       []Note // numbered from the task's start
	lines                       int
	prose                       bool
	limited                     bool
	// overflow is how much of rejects continues an oversized game of an earlier task.
	overflow int
	// oversized is set if the task's last game goes on in the next, and oversizedRejected if it was rejected.
	oversized, oversizedRejected bool
	// blank is how much of the output is the white space that the task starts with.
	// It is dropped after a game that was left out; swallows says that the task ends so.
	blank    int
	swallows bool
	eventful bool // it has more than white space
}

func (t *task) reset() {
	clear(t.chunks)
	*t = task{
		chunks: t.chunks[:0], notes: t.notes[:0],
		output: reuse(t.output), rejects: reuse(t.rejects), duplicates: reuse(t.duplicates),
		totals: Totals{Languages: t.totals.Languages[:0]},
	}
}

// reuse empties a buffer, and lets go of one that a huge game has grown.
func reuse(buffer []byte) []byte {
	const roomy = 24 << 20
	if cap(buffer) > roomy {
		return nil
	}
	return buffer[:0]
}
