package reference

import (
	"context"
	"unsafe"

	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/rules"
)

// entry is a position on its way into a set.
type entry struct {
	hash  hash
	shape shape
}

func entryOf(p *rules.Position) entry {
	key := p.Key()
	return entry{hashOf(&key), shapeOf(p.Occupied())}
}

// Load adds the positions of the legal games of some inputs, those of their variations included.
func (s *Set) Load(ctx context.Context, inputs []batch.Input, options batch.Options) (batch.Totals, error) {
	newWorker := func() batch.Worker[[]entry] { return batch.Worker[[]entry]{Add: listPositions} }
	return batch.Run(ctx, inputs, options, newWorker, func(entries *[]entry) error {
		for _, e := range *entries {
			s.add(e.hash)
			s.shapes.add(e.shape)
		}
		*entries = (*entries)[:0]
		return nil
	})
}

func listPositions(g *batch.Game, entries *[]entry) error {
	if g.Fate != batch.Kept {
		return nil
	}
	*entries = append(*entries, entryOf(&g.Start))
	for ply := range g.AllPlies() {
		*entries = append(*entries, entryOf(ply.After()))
		if err := g.Spill(len(*entries) * int(unsafe.Sizeof(entry{}))); err != nil {
			return err
		}
	}
	return nil
}
