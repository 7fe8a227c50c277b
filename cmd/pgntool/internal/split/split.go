// Package split deals cleaned games out to many files.
package split

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay/batch"
)

// Rule says where a file ends. One of Games, Bytes and Label is set.
type Rule struct {
	Games, Bytes int64
	Label        *field.Field
	Suffix       string
	Level        int
}

// labelled is a batch of cleaned games, each after its label. A huge game comes in several pieces.
type labelled struct {
	text   job.Text
	pieces []piece
}

type piece struct {
	labelEnd, end int
	endsGame      bool
}

// Run writes the job's games into a folder, and returns the number of files.
func Run(ctx context.Context, j *job.Job, folder *output.Folder, rule *Rule, options *clean.Options) (files int, err error) {
	w := newWriter(folder, rule)
	err = job.Run(ctx, j, job.Work[labelled]{
		NewWorker: func() func(*batch.Game, *labelled) error {
			cleaner := options.NewCleaner()
			row := j.Row()
			var label []byte
			return func(g *batch.Game, games *labelled) error {
				if rule.Label != nil {
					label = rule.Label.AppendLabel(label[:0], row)
				}
				return games.add(g, label, cleaner)
			}
		},
		Collect: func(games *labelled) error { return games.drain(w) },
	})
	if err != nil {
		return 0, err
	}
	return w.count, w.flushAll()
}

func (l *labelled) add(g *batch.Game, label []byte, cleaner *clean.Cleaner) error {
	for text, endsGame := range cleaner.Pieces(&g.Game) {
		l.text = append(l.text, label...)
		labelEnd := len(l.text)
		l.text = append(l.text, text...)
		l.pieces = append(l.pieces, piece{labelEnd, len(l.text), endsGame})
		if err := g.Spill(len(l.text)); err != nil {
			return err
		}
	}
	return nil
}

func (l *labelled) drain(w *writer) error {
	start := 0
	for _, p := range l.pieces {
		if err := w.add(l.text[start:p.labelEnd], l.text[p.labelEnd:p.end], p.endsGame); err != nil {
			return err
		}
		start = p.end
	}
	l.text.Reset()
	l.pieces = l.pieces[:0]
	return nil
}
