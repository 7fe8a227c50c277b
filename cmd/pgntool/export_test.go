package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
)

// variedGames writes games that give every kind of column values and nulls.
func variedGames(t *testing.T, folder string, count int) string {
	const rare = "\n[UTCDate \"2024.06.30\"]\n[UTCTime \"18:05:00\"]\n[White \"Zoë\"]\n\n1. e4 $1 $14 {[%eval #-3] [%clk 0:02:59.9]} e5 {[%eval -0.31]} *\n\n[Event \"No moves\"]\n*\n"
	random := randomgame.New(1, randomgame.Style{Clocks: true, Annotated: true}).Text(count)
	return write(t, filepath.Join(folder, "games.pgn"), string(random)+read(t, root, "testdata/sample.pgn")+rare)
}

// everyColumn has the flags that export all fields, for each kind of row.
func everyColumn() map[string][]string {
	return map[string][]string{
		"game": {"--columns", strings.Join(field.Names(field.GameFields()), ",")},
		"move": {"--per", "move", "--columns", "game_id,tag.White," + strings.Join(field.Names(field.PlyFields()), ",")},
	}
}

func jsonRows(t *testing.T, lines string) (rows []map[string]any) {
	t.Helper()
	for line := range strings.Lines(lines) {
		var row map[string]any
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatalf("%v: %s", err, line)
		}
		rows = append(rows, row)
	}
	return rows
}

// parquetAsJSON reads a file with parquet-go, and writes its rows as JSON Lines with sorted keys.
func parquetAsJSON(t *testing.T, path string) string {
	t.Helper()
	rows, err := parquet.ReadFile[any](path)
	if err != nil {
		t.Fatal(err)
	}
	var lines strings.Builder
	for _, row := range rows {
		cells := row.(map[string]any)
		if milliseconds, known := cells["timestamp"].(int64); known {
			cells["timestamp"] = time.UnixMilli(milliseconds).UTC()
		}
		tags, _ := cells["tags"].(map[string]any)
		for name, value := range tags {
			tags[name] = fmt.Sprintf("%s", value) // the reader gives bytes here
		}
		if err := json.NewEncoder(&lines).Encode(cells); err != nil {
			t.Fatal(err)
		}
	}
	return lines.String()
}

// requireParquetReadAsJSONLines gives a reader every column, and files without rows.
func requireParquetReadAsJSONLines(t *testing.T, readBack func(path string) string) {
	folder := t.TempDir()
	games, path := variedGames(t, folder, 40), filepath.Join(folder, "table.parquet")
	for per, columns := range everyColumn() {
		for _, selection := range []string{"--min-plies=0", "--min-plies=9999"} {
			export := append([]string{"export", selection, games, "--reference", filepath.Join(root, "testdata/sample.pgn")}, columns...)
			must(t, "", append(export, "-o", path)...)
			got, want := jsonRows(t, readBack(path)), jsonRows(t, must(t, "", export...))
			if len(got) != len(want) {
				t.Fatalf("per %s: %d rows, want %d", per, len(got), len(want))
			}
			for i := range want {
				for name, cell := range want[i] {
					if !reflect.DeepEqual(got[i][name], cell) {
						t.Fatalf("per %s: %s in row %d is %v, want %v", per, name, i, got[i][name], cell)
					}
				}
			}
		}
	}
}

func TestParquetHoldsWhatTheJSONLinesDo(t *testing.T) {
	requireParquetReadAsJSONLines(t, func(path string) string { return parquetAsJSON(t, path) })
}

func TestPyArrowReadsParquetAsTheJSONLines(t *testing.T) {
	const script = `
import json, sys, pyarrow.parquet
for row in pyarrow.parquet.read_table(sys.argv[1], page_checksum_verification=True).to_pylist():
    if "tags" in row:
        row["tags"] = dict(row["tags"])
    print(json.dumps(row, default=lambda time: time.strftime("%Y-%m-%dT%H:%M:%SZ")))`
	python := need(t, "python-with-pyarrow")
	requireParquetReadAsJSONLines(t, func(path string) string {
		got := runCommand(exec.Command(python, "-c", script, path))
		if got.code != 0 {
			t.Fatal(got.stderr)
		}
		return got.stdout
	})
}

func TestExportsAreTheSameForAnyWorkers(t *testing.T) {
	games := variedGames(t, t.TempDir(), 300)
	for _, flags := range []string{"--format parquet --per move", "--format parquet --per move --unique", "--format epd --unique --rows=ply<9 --limit 250"} {
		export := func(jobs string) string {
			return must(t, "", append([]string{"export", games, games, "-j", jobs}, strings.Fields(flags)...)...)
		}
		if export("1") != export("7") {
			t.Errorf("%s depends on the workers", flags)
		}
	}
}

func TestUniqueKeepsTheFirstOfEachPosition(t *testing.T) {
	games := variedGames(t, t.TempDir(), 300)
	var want strings.Builder
	seen := map[string]bool{}
	for line := range strings.Lines(must(t, "", "export", "--format", "fen", games)) {
		position := strings.Join(strings.Fields(line)[:4], " ")
		if !seen[position] {
			seen[position] = true
			want.WriteString(line)
		}
	}
	if must(t, "", "export", "--format", "fen", "--unique", "-j", "3", games) != want.String() {
		t.Error("other rows are kept")
	}
}
