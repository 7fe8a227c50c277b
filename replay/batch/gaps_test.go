package batch_test

import (
	"testing"

	"github.com/pgntool/pgntool/replay/batch"
)

func TestOnlyKeepGapsShowsWhatIsNoGame(t *testing.T) {
	const text = "[Event \"a\"]\n1. e4 *\n\nThe next one.\n\n[Event \"b\"]\n1. d4 *\n\n"
	add := func(g *batch.Game, out *string) error {
		switch g.Fate {
		case batch.FileStart:
			*out += g.File + ":"
		case batch.NoGame:
			*out += string(g.Gap.Text)
		default:
			*out += string(g.Gap.Text) + string(g.Raw)
		}
		return nil
	}
	for _, options := range layouts {
		options.KeepGaps = true
		inputs := append(reading(text), reading(text)...)
		var got string
		totals, err := batch.Run(t.Context(), inputs, options,
			func() batch.Worker[string] { return batch.Worker[string]{Add: add} },
			func(out *string) error {
				got += *out
				*out = ""
				return nil
			})
		each := inputs[0].Name + ":" + text
		if err != nil || got != each+each || len(totals.Warnings) > 0 {
			t.Errorf("%q, %v, %v", got, totals.Warnings, err)
		}
	}

	var seen int
	counter := batch.Worker[struct{}]{Add: func(*batch.Game, *struct{}) error {
		seen++
		return nil
	}}
	totals, err := batch.Run(t.Context(), reading(text), batch.Options{Workers: 1},
		func() batch.Worker[struct{}] { return counter }, nil)
	if err != nil || seen != 2 || len(totals.Warnings) != 1 {
		t.Errorf("without KeepGaps, Add is called %d times: %v, %v", seen, totals.Warnings, err)
	}
}
