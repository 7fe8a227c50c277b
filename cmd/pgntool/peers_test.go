package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/randomgame"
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
	duckdb, folder := need(t, "duckdb"), t.TempDir()
	games := write(t, filepath.Join(folder, "games.pgn"), string(randomgame.New(1, randomgame.Style{Clocks: true, Annotated: true}).Text(300))+
		read(t, root, "testdata/sample.pgn")+"\n1. e4 $1 $14 {[%eval #-3] [%clk 0:02:59.9]} *\n")
	for per, types := range map[string]string{
		"game": "INTEGER\nMAP(VARCHAR, VARCHAR)\nVARCHAR\n",
		"move": "DOUBLE\nINTEGER\nINTEGER[]\nVARCHAR\n",
	} {
		for name, jobs := range map[string]string{"a.parquet": "1", "b.parquet": "4", "a.jsonl": "2"} {
			must(t, "", "export", "--per", per, "-j", jobs, games, "-o", filepath.Join(folder, name))
		}
		query := func(sql string) string {
			got := shell(folder, duckdb+` -list -noheader -c "`+sql+`"`)
			return got.stdout + got.stderr
		}
		if got := query("select distinct column_type from (describe from 'a.parquet') order by 1"); got != types {
			t.Errorf("the types per %s are %s", per, got)
		}
		query("copy (from 'a.parquet') to 'b.jsonl'")
		// DuckDB writes a whole number of seconds as 59.0.
		back := strings.ReplaceAll(read(t, folder, "b.jsonl"), `.0,"eval_cp"`, `,"eval_cp"`)
		if back != read(t, folder, "a.jsonl") || read(t, folder, "a.parquet") != read(t, folder, "b.parquet") {
			t.Errorf("the rows per %s differ", per)
		}
	}
}
