package main

import "testing"

func TestAGameThatGainsItsFirstTagReadsBack(t *testing.T) {
	for games, want := range map[string]string{
		"e4 e5\nNf3":         "e4 e5 Nf3 a b\n",
		"1. e4 * 1. d4 *":    "e4 a b\nd4 a b\n",
		"e4 e5\r\n\r\nd4 d5": "e4 e5 a b\nd4 d5 a b\n",
	} {
		for _, command := range []string{"clean", "translate"} {
			written := must(t, games, command, "--set-tag", "Source=a\nb")
			if got := must(t, written, "export", "--template", "{san} {tag.Source}"); got != want {
				t.Errorf("%s writes %q, which has %q", command, written, got)
			}
		}
	}
}
