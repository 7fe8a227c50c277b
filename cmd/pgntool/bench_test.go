package main

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// BenchmarkCommands runs the main jobs in this process, on each of the files after -args. Its profile is default.pgo.
func BenchmarkCommands(b *testing.B) {
	files := flag.Args()
	if len(files) == 0 {
		files = []string{filepath.Join(root, "testdata/random.pgn")}
	}
	folder := b.TempDir()
	for _, job := range [][]string{
		{"validate"},
		{"validate", "--where", "either(streak(10, P[d] = 1 and not P[c e] and not p[d]))"},
		{"validate", "--where", "any(piece = 'N' and attacks(to) & k and attacks(to) & q)"},
		{"validate", "--min-elo", "2600"},
		{"clean"},
		{"clean", "-o", filepath.Join(folder, "out.pgn.zst")},
		{"clean", "-o", filepath.Join(folder, "out.pgnb")},
		{"clean", "--player", "Smith"},
		{"translate", "--to", "fr"},
		{"count", "--by", "player"},
		{"tree", "--moves", "e4 c5 Nf3 d6"},
		{"tree", "--depth", "20", "--format", "polyglot"},
		{"clean", "--sort", "date,white"},
		{"translate", "--to", "fr"},
		{"combine"},
		{"stats"},
		{"openings"},
		{"tree", "--depth", "20", "--format", "json"},
		{"export", "--format", "fen"},
		{"export", "--format", "parquet"},
		{"export", "--format", "parquet", "--per", "move"},
		{"export", "--format", "csv", "--per", "move"},
	} {
		flags := []string{"-q"}
		if !slices.Contains(job, "-o") {
			flags = append(flags, "-o", os.DevNull)
		}
		for _, file := range files {
			args := slices.Concat(job, flags, []string{file})
			b.Run(strings.Join(job, " "), func(b *testing.B) { benchmarkJob(b, args) })
		}
	}
}

func benchmarkJob(b *testing.B, args []string) {
	b.ReportAllocs()
	for b.Loop() {
		err := new(program).dispatch(args)
		if err != nil && !errors.Is(err, exitCode(exitRejected)) {
			b.Fatal(err)
		}
	}
}
