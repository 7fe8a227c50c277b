package main

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// storedReports is the files of testdata/schema1, each with the command that made it. The first
// release wrote them, as JSON and as CSV, and they are never written again.
var storedReports = map[string][]string{
	"stats":           {"stats"},
	"stats-player":    {"stats", "--player", "player18"},
	"openings":        {"openings", "--split-by", "speed"},
	"openings-colour": {"openings", "--player", "player18", "--split-by", "colour", "--by", "name"},
	"openings-shard":  {"openings", "--by", "eco"},
	"tree":            {"tree", "--depth", "2"},
	"tree-moves":      {"tree", "--moves", "1. e4 e5", "--depth", "4"},
}

func storedPath(name string) string { return filepath.Join(root, "testdata/schema1", name) }

// showStored opens a stored report, and writes it in a format.
func showStored(t *testing.T, name, format string) string {
	t.Helper()
	return must(t, "", "merge", "--allow-truncated", storedPath(name+".json"), "--format", format)
}

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// lostFrom names each value of a JSON document that another lacks or holds changed. Objects may gain fields.
func lostFrom(path string, before, after any) (lost []string) {
	switch before := before.(type) {
	case map[string]any:
		object, _ := after.(map[string]any)
		for name, value := range before {
			lost = append(lost, lostFrom(path+"."+name, value, object[name])...)
		}
	case []any:
		list, _ := after.([]any)
		if len(list) != len(before) {
			return []string{fmt.Sprintf("%s has %d entries, not %d", path, len(list), len(before))}
		}
		for i, value := range before {
			lost = append(lost, lostFrom(fmt.Sprintf("%s[%d]", path, i), value, list[i])...)
		}
	default:
		if before != after {
			return []string{fmt.Sprintf("%s is %v, not %v", path, after, before)}
		}
	}
	return lost
}

func TestStoredJSONSurvivesWhole(t *testing.T) {
	for name := range storedReports {
		before := decoded[any](t, read(t, storedPath(name+".json")))
		after := decoded[any](t, showStored(t, name, "json"))
		for _, loss := range lostFrom(name, before, after) {
			t.Error(loss)
		}
	}
}

func TestStoredCSVKeepsItsRowsAndColumns(t *testing.T) {
	records := func(text string) [][]string {
		all, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		return all
	}
	startsWith := func(after, before []string) bool {
		return len(after) >= len(before) && slices.Equal(after[:len(before)], before)
	}
	for name := range storedReports {
		before := records(read(t, storedPath(name+".csv")))
		after := records(showStored(t, name, "csv"))
		if !slices.EqualFunc(after, before, startsWith) {
			t.Errorf("%s is\n%v\nand its rows must start with\n%v", name, after, before)
		}
	}
}

// pageCode is the same for every report, and the browser tests cover it.
var pageCode = regexp.MustCompile(`(?s)<style>.*?</style>|<script>.*?</script>`)

// After a deliberate change of wording or layout, RECORD_SHOWN=1 writes testdata/shown again.
func TestStoredReportsAreShownAsRecorded(t *testing.T) {
	for name := range storedReports {
		for format, ending := range map[string]string{"table": ".txt", "html": ".html"} {
			got := pageCode.ReplaceAllString(showStored(t, name, format), "")
			path := filepath.Join("testdata/shown", name+ending)
			if os.Getenv("RECORD_SHOWN") != "" {
				write(t, path, got)
			}
			if got != read(t, path) {
				t.Errorf("%s is not what is shown:\n%s", path, got)
			}
		}
	}
}

func TestStoredReportsMergeWithNewOnes(t *testing.T) {
	const game = `[White "player18"] [Black "other"] 1. e4 e5 2. Nf3 1-0`
	type totals struct{ Input struct{ Kept int } }
	for name, command := range storedReports {
		stored := storedPath(name + ".json")
		fresh := must(t, game, append(command, "--format", "json")...)
		merge := func(format string) string {
			return must(t, fresh, "merge", "--allow-truncated", stored, "-", "--format", format)
		}
		want := decoded[totals](t, read(t, stored)).Input.Kept + 1
		if got := decoded[totals](t, merge("json")).Input.Kept; got != want {
			t.Errorf("%s and one game make %d games, want %d", name, got, want)
		}
		for _, format := range []string{"table", "csv", "html"} {
			if merge(format) == showStored(t, name, format) {
				t.Errorf("%s as %s does not show the added game", name, format)
			}
		}
	}
}

func TestShardsMergeToTheWholeReport(t *testing.T) {
	games := filepath.Join(root, "testdata/random.pgn")
	for _, command := range [][]string{{"stats"}, {"stats", "--player", "player1"}, {"openings", "--by", "name"}, {"tree", "--depth", "6"}} {
		command = append(command, games, filepath.Join(root, "testdata/sample.pgn"), "--format", "json")
		var parts string
		for _, shard := range []string{"3/5", "1/5", "5/5", "4/5", "2/5"} {
			parts += must(t, "", append(command, "--shard", shard)...)
		}
		if must(t, parts, "merge", "--format", "json") != must(t, "", command...) {
			t.Errorf("%v: the merged shards differ from one pass", command)
		}
	}
}
