// Package translate swaps the piece letters of games, and copies all other text as it stands.
package translate

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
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
}

// Run writes the job's games, and the text between them.
func Run(ctx context.Context, j *job.Job, out io.Writer, options Options) error {
	t := translator{
		inPlace:    replay.NewTranslator(cmp.Or(options.To, pgn.Languages()[0]), options.Comments),
		afresh:     pgn.Format{Language: options.To},
		fixResults: j.Options.Replay.FixResults,
		renaming:   j.Renaming,
	}
	joiner := joiner{out: out}
	err := job.Run(ctx, j, job.Work[passages]{
		NewWorker: func() job.Worker[passages] { return job.Worker[passages]{Add: t.add} },
		Collect:   joiner.write,
		EveryFate: true,
	})
	if err == nil && j.Totals.Stopped && joiner.last != 0 {
		_, err = io.WriteString(out, "\n") // the last game's line end lies beyond the limit
	}
	return err
}

type translator struct {
	inPlace    *replay.Translator
	afresh     pgn.Format
	fixResults bool
	renaming   *players.Renaming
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
	default:
		out.end(omission)
	}
	return nil
}

func (t *translator) appendGame(dst []byte, g *replay.Game) []byte {
	if !slices.ContainsFunc(g.Diagnostics, t.outdatesText) {
		text, isDone := t.inPlace.Append(dst, g), true
		if t.renaming != nil {
			text, isDone = renameIn(text, len(dst), &g.Game, t.renaming)
		}
		if isDone {
			return text
		}
	}
	dst = t.afresh.Append(dst, &g.Game)
	return dst[:len(dst)-len("\n\n")]
}

// outdatesText reports whether a warning is about a change, made on request, that the game's text does not show.
func (t *translator) outdatesText(d replay.Diagnostic) bool {
	return d.Kind == pgn.Salvaged || d.Kind == pgn.Mended || d.Kind == pgn.ResultConflict && t.fixResults
}
