// Package combine makes one collection of several, with one copy of each real game.
//
// It reads the games twice. The first pass puts a digest of each on a shelf. Hashed keys
// bring likely copies together, judge compares them, and the survivors take the places of
// the first copies. The second pass writes those.
package combine

import (
	"context"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/scratch"
	"github.com/pgntool/pgntool/replay/batch"
)

// Options says what is combined, and what is written besides the games.
type Options struct {
	Clean *clean.Options
	// Known, unless nil, reads the games that the user has already.
	Known *job.Job
	// Report gets a line for each dropped copy, and Names the spellings of players. Each may be nil.
	Report, Names io.Writer
}

// Run writes the survivors of a job's games. Its inputs must be [batch.Rereadable].
func Run(ctx context.Context, j *job.Job, o Options, out io.Writer) (Losses, error) {
	s := &shelf{digests: scratch.File{Folder: o.Clean.TempDir, Held: heldDigests}}
	defer s.digests.Close()
	if o.Known != nil {
		if err := s.fill(ctx, o.Known, o.Report != nil); err != nil {
			return Losses{}, err
		}
		s.known = s.size
	}
	if err := s.fill(ctx, j.Silent(), o.Report != nil); err != nil {
		return Losses{}, err
	}
	if err := s.mergeCopies(); err != nil {
		return Losses{}, err
	}
	result := newSurvivors(s)
	plan := clean.Plan{Options: o.Clean, Reorders: result.haveMoved || o.Clean.Limit > 0}
	if err := reread(ctx, j, plan, result, out); err != nil {
		return Losses{}, err
	}
	return result.account(o.Report, o.Names)
}

// digests is a batch of the first pass.
type digests struct {
	encoded job.Text
	ends    []int
	keys    []keys
}

// fill shelves a job's games.
func (s *shelf) fill(ctx context.Context, j *job.Job, withPlaces bool) error {
	return job.Run(ctx, j, job.Work[digests]{
		NewWorker: func() func(*batch.Game, *digests) error {
			var digester digester
			return func(g *batch.Game, b *digests) error {
				d := digester.read(&g.Game)
				if withPlaces {
					d.setPlace(g.Place())
				}
				b.encoded = d.appendTo(b.encoded)
				b.ends = append(b.ends, len(b.encoded))
				b.keys = append(b.keys, keysOf(d))
				return g.Spill(len(b.encoded))
			}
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
	b.ends, b.keys = b.ends[:0], b.keys[:0]
	return nil
}
