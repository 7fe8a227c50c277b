package job_test

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/combine"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/export"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/translate"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
	"github.com/pgntool/pgntool/stats"
)

func rebuildLine(b *replay.Builder, l *pgn.Line) {
	played := 0
	for _, note := range l.Notes() {
		for ; played < note.After; played++ {
			b.Play(l.Moves[played])
		}
		switch note.Kind {
		case pgn.CommentNote:
			b.Comment(string(note.Comment))
		case pgn.GlyphNote:
			b.Glyph(int(note.Glyph))
		case pgn.VariationNote:
			b.Open()
			rebuildLine(b, note.Variation)
			b.Close()
		}
	}
	for _, m := range l.Moves[played:] {
		b.Play(m)
	}
}

// rebuilt is the games of a text, with neither that text nor its SAN.
func rebuilt(t *testing.T, text string) (games []*replay.Game) {
	for r := replay.NewReader(bytes.NewBufferString(text), replay.Options{}); r.Next(); {
		var b replay.Builder
		b.Reset(r.Game().Start)
		for _, tag := range r.Game().Tags {
			b.Tag(string(tag.Name), string(tag.Value))
		}
		rebuildLine(&b, &r.Game().Line)
		g, err := b.Game(r.Game().Result)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, g)
	}
	return games
}

func TestABuiltGameWorksInEveryCommandAsOneThatWasRead(t *testing.T) {
	sample, err := os.ReadFile("../../../../testdata/random.pgn")
	if err != nil {
		t.Fatal(err)
	}
	text := processText(alone, string(sample)+string(sample)).output
	ctx := context.Background()
	exporting := func(request export.Request) func(*job.Job, io.Writer) error {
		return func(j *job.Job, out io.Writer) error {
			j.Options.Replay.SkipVariations = true
			request.Settings = &j.Fields
			plan, err := export.NewPlan(request)
			if err != nil {
				return err
			}
			return plan.Run(ctx, j, out)
		}
	}
	for name, command := range map[string]func(*job.Job, io.Writer) error{
		"clean": func(j *job.Job, out io.Writer) error {
			j.Selection.Dedupe = query.SameGame
			j.Options.Lines = true
			return (&clean.Plan{Options: &clean.Options{Format: pgn.Format{Positions: true}}}).Run(ctx, j, clean.To(out))
		},
		"unmatched": func(j *job.Job, out io.Writer) error {
			j.Unmatched = out
			j.Options.Filter = func(*pgn.Game) bool { return false }
			return j.Count(ctx, nil)
		},
		"translate": func(j *job.Job, out io.Writer) error { return translate.Run(ctx, j, out, translate.Options{}) },
		"combine": func(j *job.Job, out io.Writer) error {
			inputs, release, err := batch.Rereadable(j.Inputs, t.TempDir())
			if err != nil {
				return err
			}
			defer release()
			j.Inputs = inputs
			_, err = combine.Run(ctx, j, combine.Options{Clean: &clean.Options{}}, out)
			return err
		},
		"games": exporting(export.Request{Format: "jsonl", Columns: []string{"game_id", "san", "movetext", "outcome", "opening", "has_variations", "has_comments"}}),
		"moves": exporting(export.Request{Format: "csv", Per: field.PerMove}),
	} {
		var outputs [2]bytes.Buffer
		for i, in := range []batch.Input{{Reader: bytes.NewBufferString(text)}, {Games: slices.Values(rebuilt(t, text))}} {
			j := &job.Job{Inputs: []batch.Input{in}, Selection: &query.Selection{Limit: -1}, Fields: field.Settings{Book: stats.BuiltInBook}}
			if err := command(j, &outputs[i]); err != nil {
				t.Fatal(name, err)
			}
		}
		if outputs[0].Len() == 0 || outputs[0].String() != outputs[1].String() {
			t.Errorf("%s writes %d bytes of the text, and %d of the built games", name, outputs[0].Len(), outputs[1].Len())
		}
	}
}
