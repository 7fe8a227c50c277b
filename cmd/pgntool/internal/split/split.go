// Package split deals cleaned games out to many files.
package split

import (
	"context"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/label"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/replay/batch"
)

// Rule says where a file ends. One of Games, Bytes and Label is set.
type Rule struct {
	Games, Bytes int64
	Label        label.Func
	Suffix       string
	Level        int
}

// labelled is a batch of cleaned games, each after its label.
type labelled struct {
	text job.Text
	ends []ends
}

type ends struct{ label, game int }

// Run writes the job's games into a folder, and returns the number of files.
func Run(ctx context.Context, j *job.Job, folder *output.Folder, rule *Rule, newAppender func() job.Appender) (files int, err error) {
	w := newWriter(folder, rule)
	err = job.Run(ctx, j, job.Work[labelled]{
		NewWorker: func() func(*batch.Game, *labelled) error {
			appendGame := newAppender()
			return func(g *batch.Game, games *labelled) error { return games.add(g, rule, appendGame) }
		},
		Collect: func(games *labelled) error { return games.drain(w) },
	})
	if err != nil {
		return 0, err
	}
	return w.count, w.flushAll()
}

func (l *labelled) add(g *batch.Game, rule *Rule, appendGame job.Appender) error {
	if rule.Label != nil {
		l.text = rule.Label(l.text, &g.Game)
	}
	labelEnd := len(l.text)
	l.text = appendGame(l.text, g)
	l.ends = append(l.ends, ends{labelEnd, len(l.text)})
	return g.Spill(len(l.text))
}

func (l *labelled) drain(w *writer) error {
	start := 0
	for _, end := range l.ends {
		if err := w.add(l.text[start:end.label], l.text[end.label:end.game]); err != nil {
			return err
		}
		start = end.game
	}
	l.text.Reset()
	l.ends = l.ends[:0]
	return nil
}
