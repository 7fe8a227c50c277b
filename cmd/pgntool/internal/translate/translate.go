// Package translate swaps the piece letters of games, and copies all other text as it stands.
package translate

import (
	"cmp"
	"context"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/settag"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

// Options says what is translated.
type Options struct {
	// To is the language to write. nil means English.
	To *pgn.Language
	// Comments also translates the moves that comments quote.
	Comments bool
	SetTags  settag.Tags
}

// Run writes the job's games, and the text between them.
func Run(ctx context.Context, j *job.Job, out io.Writer, options Options) error {
	shared := replay.NewTranslator(cmp.Or(options.To, pgn.Languages()[0]), options.Comments)
	joiner := joiner{out: out}
	err := job.Run(ctx, j, job.Work[passages]{
		NewWorker: func() job.Worker[passages] {
			t := &translator{Translator: shared, renaming: j.Renaming, setTags: options.SetTags, setter: options.SetTags.NewSetter(), row: j.Row()}
			return job.Worker[passages]{Add: t.add}
		},
		Collect:   joiner.write,
		EveryFate: true,
	})
	if err == nil && j.Totals.Stopped && joiner.last != 0 {
		_, err = io.WriteString(out, "\n") // the last game's line end lies beyond the limit
	}
	return err
}

// translator belongs to one goroutine.
type translator struct {
	*replay.Translator
	renaming *players.Renaming
	setTags  settag.Tags
	setter   settag.Setter
	row      *field.Row
}

func (t *translator) add(g *batch.Game, out *passages) error {
	out.text = append(out.text, g.Gap.Text...)
	out.end(gap)
	switch g.Fate {
	case batch.NoGame:
	case batch.FileStart:
		out.end(fileStart)
	case batch.Kept:
		out.text = t.appendGame(out.text, &g.Game)
		out.end(game)
		if g.Text() == nil { // it brings its own blank line
			out.end(omission)
		}
	default:
		out.end(omission)
	}
	return nil
}

func (t *translator) appendGame(dst []byte, g *replay.Game) []byte {
	oldTags := len(g.Tags)
	t.setter.Fill(t.row)
	t.setter.Apply(&g.Game)
	text, isDone := t.Append(dst, g), true
	if (t.renaming != nil || t.setTags != nil) && t.KeepsText(g) {
		text, isDone = t.editTags(text, len(dst), g, oldTags)
	}
	if !isDone {
		text = t.AppendAfresh(dst, g)
	}
	if g.Text() == nil { // nor is there a gap after it
		text = append(text, "\n\n"...)
	}
	return text
}
