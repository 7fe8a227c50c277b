package batch_test

import (
	"strings"
	"testing"

	"github.com/pgntool/pgntool/replay/batch"
)

func TestOnlyTheFirstErrorsGetACorrection(t *testing.T) {
	const slipped = "[Event \"?\"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 b6 5. Bb3 d6 6. a4 bxa4 *\n\n"
	for _, workers := range []int{1, 8} {
		var corrections []string
		options := batch.Options{Workers: workers, BlockSize: 300, Corrections: 7}
		options.Notes = func(notes []batch.Note) error {
			for _, n := range notes {
				corrections = append(corrections, n.Correction)
			}
			return nil
		}
		if _, _, err := batch.Fold(t.Context(), reading(strings.Repeat(slipped, 100)), options, func() *int { return nil }, func(*int, *batch.Game) {}); err != nil {
			t.Fatal(err)
		}
		if want := strings.Repeat("4... b6 is read as b5|", 7) + strings.Repeat("|", 92); strings.Join(corrections, "|") != want {
			t.Errorf("%d workers give %q", workers, corrections)
		}
	}
}
