package reference

import (
	"context"
	"unsafe"

	"github.com/pgntool/pgntool/replay/batch"
)

// Load adds the positions of the legal games of some inputs, those of their variations included.
func (s *Set) Load(ctx context.Context, inputs []batch.Input, options batch.Options) (batch.Totals, error) {
	newWorker := func() batch.Worker[[]hash] { return batch.Worker[[]hash]{Add: hashGame} }
	return batch.Run(ctx, inputs, options, newWorker, func(hashes *[]hash) error {
		for _, h := range *hashes {
			s.add(h)
		}
		*hashes = (*hashes)[:0]
		return nil
	})
}

func hashGame(g *batch.Game, hashes *[]hash) error {
	if g.Fate != batch.Kept {
		return nil
	}
	*hashes = append(*hashes, hashOf(&g.Start))
	for ply := range g.AllPlies() {
		*hashes = append(*hashes, hashOf(ply.After()))
		if err := g.Spill(len(*hashes) * int(unsafe.Sizeof(hash{}))); err != nil {
			return err
		}
	}
	return nil
}
