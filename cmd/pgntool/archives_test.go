//go:build unix

package main

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// archived packs members, given as names and contents, into a tar, tgz, 7z or Deflate64 zip file.
func archived(t *testing.T, kind string, members ...string) []byte {
	switch kind {
	case "tar":
		return tarred(t, members...)
	case "tgz":
		return packedAs(t, "gzip", tarred(t, members...))
	}
	folder, archive := t.TempDir(), filepath.Join(t.TempDir(), "archive.bin")
	for i := 0; i < len(members); i += 2 {
		write(t, filepath.Join(folder, members[i]), members[i+1])
	}
	flags := map[string]string{"7z": "-t7z -mx=1", "7z-stored": "-t7z -mx=0", "7z-locked": "-t7z -pword", "deflate64": "-tzip -mm=Deflate64"}[kind]
	command := exec.Command(need(t, "7z"), append([]string{"a", archive, "."}, strings.Fields(flags)...)...)
	command.Dir = folder
	if got := runCommand(command); got.code != 0 {
		t.Fatalf("7z: %+v", got)
	}
	return []byte(read(t, archive))
}

func tarred(t *testing.T, members ...string) []byte {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	for i := 0; i < len(members); i += 2 {
		headerErr := w.WriteHeader(&tar.Header{Name: members[i], Size: int64(len(members[i+1]))})
		if _, err := io.WriteString(w, members[i+1]); errors.Join(headerErr, err) != nil {
			t.Fatal(headerErr, err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func sanOf(stdin []byte, args ...string) outcome {
	return pgntool(string(stdin), append([]string{"export", "--format", "san"}, args...)...)
}

func isComplete(t *testing.T, stdin []byte, args ...string) bool {
	t.Helper()
	return strings.Contains(must(t, string(stdin), append([]string{"stats", "--format", "json"}, args...)...), `"complete": true`)
}

func TestArchivesNest(t *testing.T) {
	inner := archived(t, "tgz", "./c.pgn", "1. c4 *", "notes.txt", "1. h4 *", "._c.pgn", "1. h4 *", "d.pgn.xz", string(packedAs(t, "xz", []byte("1. d4 *"))))
	middle := archived(t, "7z", "a.pgn", "1. a4 *", "b.zip", string(zipped(t, "b.pgn", "1. b4 *")), "c.tgz", string(inner), "e/e.PGN", "1. e4 e4 *")
	outer := packedAs(t, "pzstd", tarred(t, "middle.7z", string(middle), "f.gz", string(packedAs(t, "gzip", []byte("1. f4 *")))))
	folder := t.TempDir()
	path := write(t, filepath.Join(folder, "outer.tar.zst"), outer)
	for _, input := range []string{"-", path, folder} {
		got := sanOf(outer, input)
		if got.stdout != "a4\nb4\nc4\nd4\nf4\n" || !strings.Contains(got.stderr, "/middle.7z/e/e.PGN:1:7: game 1") {
			t.Errorf("%s: %+v", input, got)
		}
	}
}

func TestArchivesOfManyMembers(t *testing.T) {
	var members []string
	for i := range 1000 {
		members = append(members, fmt.Sprintf("%d.pgn", i), "1. e4 *", fmt.Sprintf("%d.txt", i), "notes")
	}
	for _, kind := range []string{"7z", "tar"} {
		if got := sanOf(archived(t, kind, members...)); got.stdout != strings.Repeat("e4\n", 1000) {
			t.Errorf("%s: %s", kind, got.stderr)
		}
	}
}

func TestATarCutAnywhereIsTruncated(t *testing.T) {
	whole := tarred(t, "a.pgn", "1. a4 *\n", "b.pgn", "1. b4 *\n")
	for _, size := range []int{300, 512, 515, 600, 1024, 1100, 2048, 2560} {
		requireFailure(t, sanOf(whole[:size]), 3, "the tar data is truncated")
		if isComplete(t, whole[:size], "--allow-truncated") {
			t.Errorf("%d bytes pass for complete", size)
		}
	}
}

func TestDamageInArchivesIsFound(t *testing.T) {
	whole := zipped(t, "a.pgn", "1. a4 *", "b.pgn", "1. b4 *")
	for i := range whole {
		damaged := bytes.Clone(whole)
		damaged[i] ^= 1
		if got := sanOf(damaged); got.code != 3 && (got.code != 0 || got.stdout != "a4\nb4\n") && i >= len("PK\x03\x04") {
			t.Errorf("zip, byte %d: %+v", i, got)
		}
	}
	longer := bytes.Clone(whole)
	longer[bytes.LastIndex(longer, []byte("PK\x01\x02"))+24]++ // the member's size
	requireFailure(t, sanOf(longer, "--allow-truncated"), 3, "is damaged")
	stored := archived(t, "7z-stored", "a.pgn", "1. a4 *")
	if got := sanOf(bytes.Replace(stored, []byte("a4"), []byte("b4"), 1)); got.code != 3 || !strings.Contains(got.stderr, "checksum") {
		t.Errorf("7z: %+v", got)
	}
	requireFailure(t, sanOf(archived(t, "7z-locked", "a.pgn", strings.Repeat("1. a4 *\n", 50))), 3, "needs a password")
	requireFailure(t, sanOf(tarred(t, "notes.txt", "1. a4 *")), 3, "an archive with no *.pgn file")
}

// tail is some bytes after a whole file, and what reading both gives.
type tail struct {
	after, moves     string
	warns, completes bool
}

func checkTails(t *testing.T, kind, whole string, rows []tail) {
	t.Helper()
	for _, row := range rows {
		input := []byte(whole + row.after)
		got := sanOf(input)
		if got.code != 0 || got.stdout != row.moves || strings.Contains(got.stderr, "warning") != row.warns || isComplete(t, input) != row.completes {
			t.Errorf("%s and %.40q: %+v", kind, row.after, got)
		}
	}
}

func TestBytesAfterAWholeStream(t *testing.T) {
	for _, kind := range []string{"gzip", "bzip2", "xz", "zstd", "pzstd"} {
		packed := string(packedAs(t, kind, []byte("1. e4 *\n")))
		checkTails(t, kind, packed, []tail{
			{"\x00\x00\x00\x00", "e4\n", false, true},
			{"\n", "e4\n", true, true},
			{"<!-- served by a cache -->", "e4\n", true, true},
			{"\n" + packed, "e4\ne4\n", false, true},
			{"[Event \"more\"]\n1. d4 *", "e4\n", true, false},
			{strings.Repeat("1. d4 *\n", 9000), "e4\n", true, false},
		})
		for after, fault := range map[string]string{"x" + packed[1:]: "damaged", "junk" + packed: "damaged", packed[:1]: "truncated", packed[:7]: "truncated"} {
			if got := sanOf([]byte(packed + after)); got.code != 3 || !strings.Contains(got.stderr, fault) {
				t.Errorf("%s and %q: %+v", kind, after, got)
			}
		}
	}
}

func TestADamagedFrameHeaderIsNotTakenForTheEnd(t *testing.T) {
	frame := packedAs(t, "pzstd", []byte(read(t, root, "testdata/random.pgn")))
	const lengthAt = 4
	for _, start := range []int{0, len(frame)} {
		for _, length := range []byte{0, 1, 5, 0x15, 0xFF} {
			damaged := bytes.Repeat(frame, 2)
			damaged[start+lengthAt] = length
			requireFailure(t, sanOf(damaged), 3, "is damaged")
		}
	}
}

func TestJoinedArchivesLoseNothing(t *testing.T) {
	for _, kind := range []string{"zip", "7z"} {
		first, second := string(packedAs(t, kind, []byte("1. e4 *\n"))), string(packedAs(t, kind, []byte("1. d4 *\n")))
		checkTails(t, kind, first, []tail{
			{second + first, "e4\nd4\ne4\n", false, true},
			{"\x00\x00\x00", "e4\n", false, true},
			{"<!-- served by a cache -->", "e4\n", true, true},
			{"[Event \"more\"]\n1. d4 *", "e4\n", true, false},
		})
		cut := first[:len(first)-10]
		for _, input := range []string{cut + second, second + cut} {
			if got := sanOf([]byte(input)); got.code != 3 && isComplete(t, []byte(input)) {
				t.Errorf("%s: a cut archive beside a whole one gives %+v", kind, got)
			}
		}
	}
}

func TestJoinedLargeZipFiles(t *testing.T) {
	members := []string{"a.pgn", "1. e4 *"}
	for range 1 << 16 { // too many for the plain directory
		members = append(members, "folder/", "")
	}
	large := zipped(t, members...)
	if got := sanOf(bytes.Repeat(large, 2)); got.stdout != "e4\ne4\n" {
		t.Errorf("%+v", got)
	}
}

func TestJunkAfterFramesIsToldByOneShard(t *testing.T) {
	frame := packedAs(t, "pzstd", []byte(strings.Repeat("[Event \"a\"]\n\n1. e4 *\n\n", 100)))
	path := write(t, filepath.Join(t.TempDir(), "games.zst"), string(bytes.Repeat(frame, 4))+"junk")
	first, second := sanOf(nil, path, "--shard", "1/2"), sanOf(nil, path, "--shard", "2/2")
	if first.stdout+second.stdout != strings.Repeat("e4\n", 400) || strings.Count(first.stderr+second.stderr, "are ignored") != 1 {
		t.Errorf("%q and %q", first.stderr, second.stderr)
	}
}

func TestUnreadableMembersAreNamed(t *testing.T) {
	for name, content := range map[string]string{
		"old.rar": "Rar!\x1A\x07\x00", "base.CBH": "\x00\x00\x2C", "base.si4": "Scid.si", "more.pgn.lz4": "\x04\x22\x4D\x18", "big.7z.001": "7z",
		"failed.zip": "<html>Not found", "empty.7z": "", "empty.pgn.gz": "", "noise.tgz": "\x01\x02\x03\x04",
	} {
		folder := t.TempDir()
		write(t, filepath.Join(folder, "good.pgn"), "1. e4 *")
		write(t, filepath.Join(folder, name), content)
		for _, input := range []string{folder, "-"} {
			archive := zipped(t, "good.pgn", "1. e4 *", name, content)
			got := sanOf(archive, input)
			if got.stdout != "e4\n" || !strings.Contains(got.stderr, "/"+name+": not PGN") || isComplete(t, archive, input) {
				t.Errorf("%s in %s: %+v", name, input, got)
			}
		}
		requireFailure(t, sanOf(nil, "-q", folder), 0, "1 input could not be read")
		shards := sanOf(nil, folder, "--shard", "1/2").stderr + sanOf(nil, folder, "--shard", "2/2").stderr
		if strings.Count(shards, "could not be read") != 1 {
			t.Errorf("%s does not belong to exactly one shard", name)
		}
	}
	if !isComplete(t, zipped(t, "good.pgn", "1. e4 *", "notes.txt.gz", "x", "pictures.zip", string(zipped(t, "a.png", "x")))) {
		t.Error("members that hold no games make a report incomplete")
	}
}

func TestTagsCannotCommandTheTerminal(t *testing.T) {
	const tags = "[White \"Ann\u009b\u202e\"]\n[Black \"Bo\"]\n\n"
	folder := t.TempDir()
	games := write(t, filepath.Join(folder, "a.pgn"), strings.Repeat(tags+"1. e4 e5 1-0\n\n", 2)+tags+"1. e4 e4 *\n")
	report := filepath.Join(folder, "report.jsonl")
	check := func(what, shown string) {
		if strings.ContainsAny(shown, "\u009b\u202e") || !strings.Contains(shown, `\u202e`) {
			t.Errorf("%s: %q", what, shown)
		}
	}
	for _, args := range [][]string{{"validate"}, {"validate", "--format", "json"}, {"tree", "-q", "--format", "json"}, {"combine", "-o", os.DevNull, "--report", report}} {
		got := pgntool("", append(args, games)...)
		check(strings.Join(args, " "), got.stdout+got.stderr)
	}
	check("the report", read(t, report))
}

func TestNamesCannotCommandTheTerminal(t *testing.T) {
	const name = "a\x1b[31m\u009b\n\u202e"
	folder := t.TempDir()
	write(t, filepath.Join(folder, name+".pgn"), "1. e4 e4 *")
	write(t, filepath.Join(folder, "b.zip"), zipped(t, name+".pgn", "<html>"))
	for _, args := range [][]string{{"validate", folder}, {"validate", "--format", "json", folder}, {"clean", name}, {"clean", folder, "-o", name + ".zip"}} {
		got := pgntool("", args...)
		if all := got.stdout + got.stderr; strings.ContainsAny(all, "\x1b\u009b\u202e") || !strings.Contains(all, `a\x1b[31m\u009b`) {
			t.Errorf("%q: %q", args, all)
		}
	}
}
