//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func pages(t *testing.T) map[string]string {
	names, _ := filepath.Glob(filepath.Join(root, "docs/*.md"))
	texts := map[string]string{}
	for _, name := range append(names, filepath.Join(root, "README.md")) {
		texts[name] = read(t, name)
	}
	return texts
}

const engineMatch = `[Round "1"] [White "new"] [Black "old"] 1. e4 {book} d5 {-0.5/9 1s} 2. exd5 {+0.6/9 1s} e6 {-0.7/9 1s} 3. Bb5+ {+0.8/9 1s} c6 {-0.2/9 1s} 1-0
[Round "1"] [White "old"] [Black "new"] 1. e4 {book} e5 {-0.1/9 1s} 1/2-1/2
`

// withExampleFiles is a folder with the files that the docs name.
func withExampleFiles(t *testing.T) string {
	folder, sample := t.TempDir(), read(t, root, "testdata/sample.pgn")
	games := read(t, root, "testdata/random.pgn") + must(t, sample, "clean")
	for name, content := range map[string]string{
		"testdata/sample.pgn": sample, "games.pgn": games, "games/all.pgn": games, "bulletin.pgn": must(t, games, "translate", "--to", "fr"),
		"dump.pgn.zst": string(packedAs(t, "pzstd", []byte(games))), "twic.zip": string(zipped(t, "twic.pgn", games)),
		"repertoire.pgn": "1. e4 c6 2. d4 (2. Nc3 d5 3. Nf3 Bg4) d5 3. e5 Bf5 (3... c5) 4. Nf3 e6 *\n",
		"club.pgn":       swissOf(12, 5), "match.pgn": engineMatch,
		"shards/1.json": must(t, games, "stats", "--format", "json"),
	} {
		write(t, filepath.Join(folder, name), content)
	}
	return folder
}

func TestTheCommandsInTheDocsRun(t *testing.T) {
	for name, page := range pages(t) {
		for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
			if kind := block[1]; kind != "sh" && kind != "console" && kind != "" {
				continue
			}
			t.Run(filepath.Base(name), func(t *testing.T) {
				t.Parallel()
				for _, program := range regexp.MustCompile(`(?m)^(duckdb|zstdcat)`).FindAllString(block[2], -1) {
					need(t, program)
				}
				folder := withExampleFiles(t)
				if block[1] != "console" {
					if got := shell(folder, block[2]); got.code != 0 {
						t.Errorf("%s\nexit %d: %s", block[2], got.code, got.stderr)
					}
					return
				}
				for _, example := range strings.Split("\n"+block[2], "\n$ ")[1:] {
					command, want, _ := strings.Cut(example, "\n")
					if got := shell(folder, command+" 2>&1").stdout; strings.TrimSpace(got) != strings.TrimSpace(want) {
						t.Errorf("%s prints\n%s", command, got)
					}
				}
			})
		}
	}
}

func TestTheEquivalentsOfPgnExtractRun(t *testing.T) {
	folder := withExampleFiles(t)
	for _, command := range regexp.MustCompile("`((?:clean|validate|export|split)[^`]*)`").FindAllStringSubmatch(read(t, root, "docs/pgn-extract.md"), -1) {
		if got := shell(folder, "pgntool "+command[1]+" games.pgn"); got.code != 0 {
			t.Errorf("%s: %s", command[1], got.stderr)
		}
	}
}

func TestTheExamplesOfErrorsAndRepairsAreTrue(t *testing.T) {
	rows := regexp.MustCompile("(?m)^\\| `([a-z][a-z-]+)` \\| `(.+)` \\| `?(.+?)`? \\|$").FindAllStringSubmatch(read(t, root, "docs/reading.md"), -1)
	for _, row := range rows {
		got := pgntool(row[2], "clean", "--warnings")
		if !strings.Contains(got.stderr, ": "+row[1]+": ") || !strings.Contains(got.stdout+got.stderr, row[3]) {
			t.Errorf("%s gives %+v", row[0], got)
		}
	}
	if len(rows) < 30 {
		t.Errorf("only %d examples were found", len(rows))
	}
}

func TestTheReferenceIsCurrentAndLinksLeadSomewhere(t *testing.T) {
	if read(t, root, "docs/commands.md") != must(t, "", "man", "--markdown") {
		t.Error("docs/commands.md differs from the output of pgntool man --markdown")
	}
	for name, page := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([\w./-]+\.md)?(?:#([\w-]+))?\)`).FindAllStringSubmatch(page, -1) {
			target := page
			if link[1] != "" {
				target = read(t, filepath.Dir(name), link[1])
			}
			if link[2] != "" && !slices.Contains(anchorsOf(target), link[2]) {
				t.Errorf("%s: %s leads nowhere", name, link[0])
			}
		}
	}
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) (anchors []string) {
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.+)$`).FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestTheLibraryExamplesRunInAnotherModule(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds programs")
	}
	const games = "1. e5 *\n\n1. e4 (1. d4 {Solid.}) *\n"
	wants := []string{
		"games.pgn:3: game 2: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n2 read, 1 rejected\n",
		"d4 in rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1: Solid.\n",
		must(t, `[Event "Lesson 1"] 1. e4 e5 (1... c5 {The Sicilian.}) *`, "clean"),
		must(t, "1. f3 e5 2. g4?? {This allows mate.} (2. e4 Bc5) Qh4# 0-1", "clean"),
		must(t, games, "clean", "--format", "pgnb"),
	}
	folder := t.TempDir()
	write(t, filepath.Join(folder, "games.pgn"), games)
	write(t, filepath.Join(folder, "go.mod"), "module example\n\ngo 1.26.0\n")
	write(t, filepath.Join(folder, "go.work"), "go 1.26.0\n\nuse .\nuse "+root+"\n")
	programs := codeBlock.FindAllStringSubmatch(read(t, root, "docs/library.md"), -1)[1:]
	for i, program := range programs {
		write(t, filepath.Join(folder, "main.go"), program[2])
		command := exec.Command("go", "run", "-mod=readonly", ".", "games.pgn")
		command.Dir = folder
		command.Stdin = strings.NewReader(games)
		if got := runCommand(command); got.stdout != wants[i] {
			t.Errorf("program %d gives %+v", i+1, got)
		}
	}
}
