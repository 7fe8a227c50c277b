package combine

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/replay/batch"
)

// digests is a batch of the first pass.
type digests struct {
	encoded job.Text
	ends    []int
	keys    []keys
}

// fill shelves a job's games.
func (s *shelf) fill(ctx context.Context, j *job.Job, stage string, withPlaces bool) error {
	return job.Run(ctx, j, job.Work[digests]{
		Stage: stage,
		NewWorker: func() job.Worker[digests] {
			var digester digester
			add := func(g *batch.Game, b *digests) error {
				d := digester.read(&g.Game)
				if withPlaces {
					d.setPlace(g.Place())
				}
				b.encoded = d.appendTo(b.encoded)
				b.ends = append(b.ends, len(b.encoded))
				b.keys = append(b.keys, keysOf(d))
				return g.Spill(len(b.encoded))
			}
			return job.Worker[digests]{Add: add}
		},
		Collect: s.addAll,
	})
}

func (s *shelf) addAll(b *digests) error {
	start := 0
	for i, end := range b.ends {
		if err := s.add(b.encoded[start:end], b.keys[i]); err != nil {
			return err
		}
		start = end
	}
	b.encoded.Reset()
	b.ends = b.ends[:0]
	b.keys = b.keys[:0]
	return nil
}
