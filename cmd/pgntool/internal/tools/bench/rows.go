package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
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

// table gathers the rows in the order in which they are shown.
type table []*row

func (t *table) add(name string, command []string, peers ...*row) *row {
	r := &row{name: name, command: command, peers: peers}
	*t = append(*t, r)
	return r
}

func ours(command string, args ...string) []string {
	return append([]string{*binary, command, "-q", "-j", "2"}, args...)
}

func oneCore(command ...string) []string {
	if _, err := exec.LookPath("taskset"); err == nil && (&row{command: command}).isAvailable() {
		return append([]string{"taskset", "-c", "0"}, command...)
	}
	return command
}

func pgnExtract(args ...string) []string {
	program, err := exec.LookPath("pgn-extract")
	if err != nil {
		program = "/usr/games/pgn-extract" // where Debian puts it, off root's path
	}
	return append([]string{program, "--quiet"}, args...)
}

func rowsFor(in input) []*row {
	var t table
	validate := t.addReading(in)
	t.addWriting(in, validate)
	t.addSelecting(in, validate)
	t.add("stats", ours("stats", in.plain), validate)
	t.add("openings", ours("openings", in.plain), validate)
	t.add("tree --depth 20", ours("tree", "--depth", "20", "--format", "json", in.plain), validate)
	t.add("Polyglot book", ours("tree", "--depth", "20", "--format", "polyglot", "--min-games", "3", in.plain), validate)
	t.add("count --by player", ours("count", "--by", "player", in.plain), validate)
	t.add("standings", ours("standings", in.plain), validate)
	t.addPacks(in)
	english := t.add("English", ours("validate", in.form("en", ".pgn")))
	for _, language := range []string{"fr", "ru", "figurine"} {
		t.add("language "+language, ours("validate", in.form(language, ".pgn")), english)
	}
	return t
}

// addReading returns the row of validate, which most others are compared with.
func (t *table) addReading(in input) *row {
	reader := cmp.Or(os.Getenv("PGN_READER"), "pgn-reader")
	t.add("wc -l", []string{"wc", "-l", in.plain})
	t.add("zstd -t", []string{"zstd", "-qt", in.compressed(".zst")})
	extractReads := t.add("pgn-extract -r", pgnExtract("-r", in.plain))
	readerReads := t.add("pgn-reader", oneCore(reader, in.plain))
	readerOfZstd := t.add("zstdcat | pgn-reader", []string{"sh", "-c", `zstdcat "$1" | "$2" /dev/stdin`, "sh", in.compressed(".zst"), reader})
	readerOfZstd.needs = []string{"zstdcat", reader}

	one := t.add("validate -j 1", oneCore(*binary, "validate", "-q", "-j", "1", in.plain), readerReads, extractReads)
	t.add("validate -j 1, portable", oneCore(*pure, "validate", "-q", "-j", "1", in.plain), readerReads, one)
	// Two processes share nothing, so they show what the machine's second core can give.
	apart := t.add("two of -j 1 at once", []string{"sh", "-c", `"$@" & "$@"; wait`, "sh", *binary, "validate", "-q", "-j", "1", in.plain}, one)
	apart.times = 2
	two := t.add("validate -j 2", ours("validate", in.plain), one, apart)
	t.add("validate .zst", ours("validate", in.compressed(".zst")), readerOfZstd)
	t.add("validate .bz2", ours("validate", in.compressed(".bz2")), two)
	t.add("ten times the input", ours("validate", slices.Repeat([]string{in.plain}, 10)...), two).times = 10
	return two
}

func (t *table) addWriting(in input, validate *row) {
	extractWrites := t.add("pgn-extract rewriting", pgnExtract(in.plain))
	clean := t.add("clean", ours("clean", in.plain), validate, extractWrites)
	t.add("clean .zst to .zst", ours("clean", in.compressed(".zst"), "-o", filepath.Join(in.scratch, "out.pgn.zst")), validate)
	t.add("clean .zst, slow reader", append([]string{"sh", "-c", `"$@" | { sleep 1; cat; }`, "sh"}, ours("clean", in.compressed(".zst"))...))
	t.add("clean --sort", ours("clean", "--sort", "date,white", in.plain), clean)
	t.add("translate", ours("translate", "--to", "fr", in.plain), validate)
	t.add("combine", ours("combine", in.plain), clean)
	t.add("export games as Parquet", ours("export", "--format", "parquet", in.plain), validate)
	t.add("export moves as Parquet", ours("export", "--format", "parquet", "--per", "move", in.plain), validate)
	t.add("export moves as CSV", ours("export", "--format", "csv", "--per", "move", in.plain), validate)
	t.add("export FEN", ours("export", "--format", "fen", in.plain), validate)
}

func (t *table) addSelecting(in input, validate *row) {
	const isolatedPawn = "either(streak(10, P[d] = 1 and not P[c e] and not p[d]))"
	const fork = "any(piece = 'N' and attacks(to) & k and attacks(to) & q)"
	t.add("tag filter", ours("validate", "--tag", "WhiteElo~00$", in.plain), validate) // about one rating in a hundred
	t.add("query on pawns", ours("validate", "--where", isolatedPawn, in.plain), validate)
	t.add("query on attacks", ours("validate", "--where", fork, in.plain), validate)
}

// addPacks does each job on a pack, and on the same games in .zst.
func (t *table) addPacks(in input) {
	compressing := t.add(".zst: write", ours("clean", in.plain, "-o", filepath.Join(in.scratch, "out.pgn.zst")))
	t.add("pack: write", ours("clean", in.plain, "-o", filepath.Join(in.scratch, "out.pgnb")), compressing)
	for _, job := range [][]string{
		{"clean"}, {"validate"}, {"stats"}, {"openings"}, {"count", "--by", "player"},
		{"clean", "--material", "KRPvKR"}, {"clean", "--player", "Kramnik"},
		{"tree", "--moves", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 e5"},
	} {
		name := strings.Join(job[:min(len(job), 2)], " ")
		compressed := t.add(".zst: "+name, append(ours(job[0], job[1:]...), in.form("en", ".pgn.zst")))
		t.add("pack: "+name, append(ours(job[0], job[1:]...), in.form("en", ".pgnb")), compressed)
	}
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
