package combine

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/replay/batch"
)

// digests is a batch of the first pass.
type digests struct {
	encoded job.Text
	games   []encodedGame
}

// encodedGame is a game's movetext, if it has notes, and then its digest.
type encodedGame struct {
	movetextEnd, end int
	keys             keys
}

// fill shelves a job's games.
func (s *shelf) fill(ctx context.Context, j *job.Job, stage string, o Options) error {
	return job.Run(ctx, j, job.Work[digests]{
		Stage: stage,
		NewWorker: func() job.Worker[digests] {
			digester := digester{readsLines: j.Options.Lines}
			add := func(g *batch.Game, b *digests) error {
				d := digester.read(&g.Game)
				if o.Report != nil {
					d.setPlace(g.Place())
				}
				if o.Prefer.takesCorrections() {
					digester.readOrigin(g)
				}
				b.encoded = append(b.encoded, digester.movetext...)
				movetextEnd := len(b.encoded)
				b.encoded = d.appendTo(b.encoded)
				b.games = append(b.games, encodedGame{movetextEnd, len(b.encoded), keysOf(d)})
				return g.Spill(len(b.encoded))
			}
			return job.Worker[digests]{Add: add}
		},
		Collect: s.addAll,
	})
}

func (s *shelf) addAll(b *digests) error {
	start := 0
	for _, g := range b.games {
		if err := s.add(b.encoded[start:g.movetextEnd], b.encoded[g.movetextEnd:g.end], g.keys); err != nil {
			return err
		}
		start = g.end
	}
	b.encoded.Reset()
	b.games = b.games[:0]
	return nil
}
