package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestMergedPagesEqualUnshardedOnes(t *testing.T) {
	few := filepath.Join(root, "testdata/random.pgn")
	// Each shard of these lists all its games, and the whole has too many for that.
	many := write(t, filepath.Join(t.TempDir(), "many.pgn"), strings.ReplaceAll(randomOpenings(10_001, 3), "[Round", `[White "player1"] [Round`))
	for _, command := range [][]string{
		{"tree", few, "--depth", "9"}, {"tree", few, "--depth", "3", "--player", "player1"}, {"tree", few, "--depth", "3", "--moves", "e4"},
		{"tree", few, "--depth", "1"}, {"tree", many, "--depth", "2", "--player", "player1"}, {"openings", few, "--by", "eco"},
	} {
		var parts string
		for _, shard := range []string{"3/3", "1/3", "2/3"} {
			parts += must(t, "", append(command, "--format", "json", "--shard", shard)...)
		}
		for _, format := range []string{"html", "json"} {
			if must(t, parts, "merge", "--format", format) != must(t, "", append(command, "--format", format, "-j", "3")...) {
				t.Errorf("%v as %s: the merged shards differ from one pass", command, format)
			}
		}
	}
}

func TestAShardWithoutDepthSaysWhatAPageNeeds(t *testing.T) {
	games := filepath.Join(root, "testdata/random.pgn")
	for flags, want := range map[string]bool{"--shard 1/2": true, "--shard 1/2 --depth 1": false, "": false} {
		got := pgntool("", append([]string{"tree", games, "--format", "json"}, strings.Fields(flags)...)...)
		if strings.Contains(got.stderr, "make each with --depth") != want {
			t.Errorf("tree %s says %q", flags, got.stderr)
		}
	}
}

func TestASumLeavesOutWhatAnEarlierTreeLacks(t *testing.T) {
	const game = `[White "Arlen"] 1. e4 e5 1-0` + "\n"
	fresh := must(t, game, "tree", "--player", "Arlen", "--depth", "1", "--format", "json")
	earlier := regexp.MustCompile(`(?s),"record":\{[^}]*\}|,\s*"(games_by_colour|rows_as_white|rows_as_black|all_games)": \[.*?\n  \]`).ReplaceAllString(fresh, "")
	total := must(t, fresh+earlier, "merge", "--format", "json")
	if total != must(t, earlier+fresh, "merge", "--format", "json") {
		t.Error("the order of the reports matters")
	}
	for field, want := range map[string]bool{"games_by_colour": false, "rows_as_white": false, "all_games": false, `"moves":"e4 e5"`: true} {
		if !strings.Contains(fresh, field) || strings.Contains(total, field) != want {
			t.Errorf("%s in\n%s", field, total)
		}
	}
}

func TestADamagedGameOfATreeIsRefused(t *testing.T) {
	stored := must(t, `[White "Arlen"] 1. e4 e5 1-0`+"\n", "tree", "--player", "Arlen", "--depth", "1", "--format", "json")
	for _, damage := range [][3]string{
		{`"e4 e5"`, `"e4 e4"`, "the tree is damaged: in the game"},
		{`"all_games": [`, `"all_games": [{},`, "all_games has 2"},
		{`"games_by_colour": [`, `"games_by_colour": [0,`, "must have two numbers"},
	} {
		got := pgntool(strings.ReplaceAll(stored, damage[0], damage[1]), "merge", "--format", "html")
		if got.code != exitFailure || !strings.Contains(got.stderr, damage[2]) {
			t.Errorf("with %s: %+v", damage[1], got)
		}
	}
}
