package main

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkCommands runs the main commands in this process, on the files after -args. Its profile is default.pgo.
func BenchmarkCommands(b *testing.B) {
	files := flag.Args()
	if len(files) == 0 {
		files = []string{filepath.Join(root, "testdata/random.pgn")}
	}
	for _, command := range []string{"validate", "clean", "stats", "openings"} {
		b.Run(command, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := new(program).dispatch(append([]string{command, "-q", "-o", os.DevNull}, files...)); err != nil && !errors.Is(err, exitCode(exitRejected)) {
					b.Fatal(err)
				}
			}
		})
	}
}
