package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestPgnExtractReadsTheOutputAlike(t *testing.T) {
	cleaned := must(t, read(t, root, "testdata/random.pgn")+read(t, root, "testdata/sample.pgn")+"1. e4 ; a brace :}\ne5 *\n", "clean")
	command := exec.Command(need(t, "pgn-extract"), "--quiet")
	command.Stdin = strings.NewReader(cleaned)
	got := runCommand(command)
	if moves := []string{"clean", "--strip", "comments"}; got.stderr != "" || must(t, got.stdout, moves...) != must(t, cleaned, moves...) {
		t.Errorf("pgn-extract reads other games: %s", got.stderr)
	}
}

func TestTheUsualProgramsUnpackTheOutput(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "in.pgn"), strings.Repeat(read(t, root, "testdata/random.pgn"), 100))
	for program, ending := range map[string]string{"gzip": "gz", "zstd": "zst", "pzstd": "zst"} {
		got := shell(folder, "pgntool clean -q -j 1 in.pgn -o a."+ending+"; pgntool clean -q -j 5 in.pgn -o b."+ending+"; cmp a."+ending+" b."+ending+
			"; "+need(t, program)+" -dqc a."+ending+" | cmp - <(pgntool clean -q in.pgn)")
		if got.code != 0 {
			t.Errorf("%s: %+v", program, got)
		}
	}
	if got := shell(folder, "zstd -q --long=31 < in.pgn | pgntool validate"); !strings.Contains(got.stderr, "10000 kept") {
		t.Errorf("--long=31: %+v", got)
	}
}

func TestDuckDBReadsParquetAsTheJSONLines(t *testing.T) {
	duckdb := need(t, "duckdb")
	query := func(sql string) string {
		command := exec.Command(duckdb, "-list", "-noheader", "-c", sql)
		command.Env = append(command.Environ(), "TZ=UTC")
		got := runCommand(command)
		return got.stdout + got.stderr
	}
	requireParquetReadAsJSONLines(t, func(path string) string {
		query("copy (from '" + path + "') to '" + path + ".jsonl'")
		return regexp.MustCompile(` ([\d:]{8})\+00"`).ReplaceAllString(read(t, path+".jsonl"), `T${1}Z"`)
	})
	path := filepath.Join(t.TempDir(), "table.parquet")
	for flags, want := range map[string]string{
		"--per game": "INTEGER,MAP(VARCHAR, VARCHAR),VARCHAR",
		"--per move": "DOUBLE,INTEGER,INTEGER[],VARCHAR",
		"--columns timestamp,has_clocks,clocks,evals": "BOOLEAN,DOUBLE[],INTEGER[],TIMESTAMP WITH TIME ZONE",
	} {
		must(t, "1. e4 *", append([]string{"export", "-o", path}, strings.Fields(flags)...)...)
		types := query("select distinct column_type from (describe from '" + path + "') order by 1")
		if got := strings.ReplaceAll(strings.TrimSpace(types), "\n", ","); got != want {
			t.Errorf("the types with %s are %s", flags, got)
		}
	}
}
