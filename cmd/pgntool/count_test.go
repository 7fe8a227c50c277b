package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
)

func gamesToCount(t *testing.T) string {
	return write(t, filepath.Join(t.TempDir(), "games.pgn"), read(t, root, "testdata/random.pgn")+string(randomgame.New(7, randomgame.Style{Plies: 80}).Text(600)))
}

func TestShardsOfACountAddUpToTheSameBytes(t *testing.T) {
	games := gamesToCount(t)
	for _, flags := range [][]string{
		{"--columns", "sum(sample), mean(sample / -7), min(sample), max(white_elo)"},
		{"--by", "player, year % 2, timestamp, has_clocks", "--sort", "-wins / games"},
		{"--by", "epd, balance / 3", "--columns", "mean(sample * ply), sum(clock_seconds)"},
	} {
		count := slices.Concat([]string{"count", games, "--format", "json"}, flags)
		var shards []string
		for _, shard := range []string{"3/3", "1/3", "2/3"} {
			shards = append(shards, must(t, "", append(count, "--shard", shard)...))
		}
		staged := must(t, shards[0]+shards[1], "merge", "--allow-truncated", "--format", "json")
		if must(t, shards[2]+staged, "merge", "--format", "json") != must(t, "", append(count, "-j", "5")...) {
			t.Errorf("the shards of %q give another report", flags)
		}
	}
}

func TestACountAgreesWithSQLOnAnExport(t *testing.T) {
	games := gamesToCount(t)
	rows := filepath.Join(t.TempDir(), "rows.parquet")
	must(t, "", "export", games, "--per", "move", "--columns", "piece, floor(ply / 10) as phase, balance, capture, ply * 100000000 as wide", "-o", rows)
	want, err := exec.Command(need(t, "duckdb"), "-csv", "-noheader", "-c", fmt.Sprintf(
		"select piece, phase, count(*), sum(capture::int), min(balance), max(wide) from '%s' group by all", rows)).Output()
	if err != nil {
		t.Fatal(err)
	}
	got := must(t, "", "count", games, "--by", "piece, floor(ply / 10)", "--columns", "sum(capture), min(balance), max(ply * 100000000)", "--format", "csv")
	_, got, _ = strings.Cut(got, "\n")
	sorted := func(text string) []string { return slices.Sorted(slices.Values(strings.Fields(text))) }
	if !slices.Equal(sorted(got), sorted(string(want))) {
		t.Errorf("count gives\n%s\nand SQL\n%s", got, want)
	}
}

func TestThePageOfACountSortsAndSearches(t *testing.T) {
	games := fmt.Sprintf(`[White "Hübner"] [Black "%s"] [WhiteElo "900"] [BlackElo "2000"] 1. e4 1-0
		[White "Hübner"] [WhiteElo "900"] 1. e4 1-0`, hostile)
	b := openTab(t)
	b.show(games, "count", "--by", "player", "--columns", "mean(player_elo) as '"+hostile+"'")
	b.expectTexts("td.key", "Hübner|"+hostile+"|?")
	b.expectTexts("[aria-sort]", "games")
	b.expect("document.documentElement.scrollWidth <= innerWidth", "true")
	b.click("th:nth-child(3) button")
	b.expectTexts("td:nth-child(3)", "2000|900|?")
	b.click("th:nth-child(3) button")
	b.expectTexts("td:nth-child(3)", "900|2000|?")
	b.fill("#search", "HUB")
	b.expectTexts("td.key, #count", "Hübner|1 row of 3.")

	b.show(games, "count", "--by", "side")
	b.expect(each(".results")+".map(e => e.title).join('|')", "wins 2|losses 2")
}
