// Package split deals cleaned games out to many files.
package split

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/replay/pack"
)

// Rule says where a file ends. One of Games, Bytes and Key is set.
type Rule struct {
	Games, Bytes int64
	Key          *query.Expression
	// Players, unless nil, is the condition on those for whom a game is written.
	Players *query.Expression
	Suffix  string
	Level   int
}

// Run writes the job's games into a folder, and returns the number of files.
func Run(ctx context.Context, j *job.Job, folder *output.Folder, rule *Rule, options *clean.Options) (files int, err error) {
	w := newWriter(folder, rule)
	if options.Packs {
		w.packer = new(pack.Encoder)
	}
	plan := clean.Plan{Options: options}
	if rule.Key != nil {
		plan.NewLabeller = rule.newLabeller
	}
	err = plan.Run(ctx, j, func(games *clean.Batch) error {
		for piece := range games.Pieces() {
			if err := w.add(piece.Label, piece.Text, piece.EndsGame); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return w.count, w.close()
}
