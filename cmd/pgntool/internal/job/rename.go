package job

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/batch"
)

// renameFirst makes a worker rename the tags before it looks at a game.
func renameFirst[T any](w *batch.Worker[T], renaming *players.Renaming) {
	if passes := w.Tags; passes != nil {
		// The game may yet be decoded, which would garble a new name. So the old names are put back.
		var written []pgn.Tag
		w.Tags = func(g *batch.Game) bool {
			written = append(written[:0], g.Tags...)
			defer copy(g.Tags, written)
			renaming.Apply(&g.Game.Game)
			return passes(g)
		}
	}
	selects := w.Select
	w.Select = func(g *batch.Game) bool {
		renaming.Apply(&g.Game.Game)
		return selects == nil || selects(g)
	}
}
