package replay

import (
	"strings"
	"testing"
)

func TestATranslatedBookGameReadsTheSame(t *testing.T) {
	for _, row := range [][2]string{
		{"1. P-K4 P-K4; 2. Kt-KB3!, Kt-QB3 {a, b};3. B-B4; a remark\n*", "1. e4 e5 2. Nf3! Nc6 {a, b} 3. Bc4; a remark\n*"},
		{"1.- P4R P4R 2.-C3AR (2.— P4D), C3AD *", "1. e4 e5 2.Nf3 (2. d4) Nc6 *"},
		{"1. P-K4 P-K4 2. Q-R5 K-K2 3. QxKP mate", "1. e4 e5 2. Qh5 Ke7 3. Qxe5# 1-0"},
		{"1. P-K4 P-K4 2. Q-R5 K-K2 3. QxKP mate 1-0", "1. e4 e5 2. Qh5 Ke7 3. Qxe5# 1-0"},
	} {
		got := string(NewTranslator(language(t, "en"), false).Append(nil, readGame(t, row[0], Options{})))
		if got != row[1] {
			t.Errorf("%q:\n got %q\nwant %q", row[0], got, row[1])
		}
		want := strings.Replace(outcome(row[0], Options{}), " descriptive", " en", 1)
		if again := outcome(got, Options{}); again != want {
			t.Errorf("%q is read as %s, want %s", got, again, want)
		}
	}
}
