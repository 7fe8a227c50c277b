package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"
)

// row is one command to measure.
type row struct {
	name    string
	command []string
	needs   []string // programs besides the first
	peers   []*row
	times   int // how often it reads the input, if more than once

	best time.Duration
	peak int64
}

func rowsFor(in input) []*row {
	var rows []*row
	add := func(name string, command []string, peers ...*row) *row {
		rows = append(rows, &row{name: name, command: command, peers: peers})
		return rows[len(rows)-1]
	}
	ours := func(command string, args ...string) []string {
		return append([]string{*binary, command, "-q", "-j", "2"}, args...)
	}
	oneCore := func(command ...string) []string {
		if _, err := exec.LookPath("taskset"); err == nil && (&row{command: command}).isAvailable() {
			return append([]string{"taskset", "-c", "0"}, command...)
		}
		return command
	}
	extract, reader := "pgn-extract", cmp.Or(os.Getenv("PGN_READER"), "pgn-reader")
	if _, err := exec.LookPath(extract); err != nil {
		extract = "/usr/games/pgn-extract" // where Debian puts it, off root's path
	}

	add("wc -l", []string{"wc", "-l", in.plain})
	add("zstd -t", []string{"zstd", "-qt", in.packed})
	extractReads := add("pgn-extract -r", []string{extract, "-r", "--quiet", in.plain})
	extractWrites := add("pgn-extract rewriting", []string{extract, "--quiet", in.plain})
	readerReads := add("pgn-reader", oneCore(reader, in.plain))
	readerUnpacks := add("zstdcat | pgn-reader", []string{"sh", "-c", `zstdcat "$1" | "$2" /dev/stdin`, "sh", in.packed, reader})
	readerUnpacks.needs = []string{"zstdcat", reader}

	one := add("validate -j 1", oneCore(*binary, "validate", "-q", "-j", "1", in.plain), readerReads, extractReads)
	// Two processes share nothing, so they show what the machine's second core can give.
	apart := add("two of -j 1 at once", []string{"sh", "-c", `"$@" & "$@"; wait`, "sh", *binary, "validate", "-q", "-j", "1", in.plain}, one)
	apart.times = 2
	two := add("validate -j 2", ours("validate", in.plain), one, apart)
	packed := add("validate .zst", ours("validate", in.packed), readerUnpacks)
	add("clean", ours("clean", in.plain), extractWrites)
	add("clean, slow reader", append([]string{"sh", "-c", `"$@" | { sleep 1; cat; }`, "sh"}, ours("clean", in.plain)...))
	add("clean .zst, slow reader", append([]string{"sh", "-c", `"$@" | { sleep 1; cat; }`, "sh"}, ours("clean", in.packed)...))
	add("stats", ours("stats", in.plain), two)
	add("openings", ours("openings", in.plain), two)
	add("tag filter", ours("validate", "--tag", "WhiteElo~00$", in.plain), two) // about one rating in a hundred
	english := add("English", ours("validate", in.english))
	add("French", ours("validate", in.french), english)
	add("shard 8/8", ours("validate", "--shard", "8/8", in.plain), two)
	add("shard 8/8 of .zst", ours("validate", "--shard", "8/8", in.packed), packed)
	add("ten times the input", ours("validate", slices.Repeat([]string{in.plain}, 10)...), two).times = 10
	return rows
}

func (r *row) isAvailable() bool {
	return !slices.ContainsFunc(append([]string{r.command[0]}, r.needs...), func(program string) bool {
		_, err := exec.LookPath(program)
		return err != nil
	})
}

// alternate runs all rows once in each round, so that a busy spell on the machine hits them alike.
func alternate(rows []*row, rounds int) error {
	for round := range rounds {
		for _, r := range rows {
			const slow, enough = 5 * time.Second, 2
			if r.best > slow && round >= enough {
				continue
			}
			command := exec.Command(r.command[0], r.command[1:]...)
			start := time.Now()
			if err := tolerate(command.Run()); err != nil {
				return fmt.Errorf("%v: %w", r.command, err)
			}
			elapsed := time.Since(start)
			r.best, r.peak = min(cmp.Or(r.best, elapsed), elapsed), max(r.peak, peakMemory(command.ProcessState))
		}
	}
	return nil
}
