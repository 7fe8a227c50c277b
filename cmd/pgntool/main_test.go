package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pgntool/pgntool/replay/batch"
)

// root is the top of the repository.
var root, _ = filepath.Abs("../..")

// TestMain puts this test binary on the path as pgntool, so that tests run it as a user does.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"pgntool": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("DATA", filepath.Join(root, "testdata"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "exits CODE ARGS..." runs pgntool and requires that exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := exitCodeOf(ts.Exec("pgntool", args[1:]...)); strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit %d, want %s", got, args[0])
				}
			},
		},
	})
}

func exitCodeOf(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -2
	}
	return 0
}

type outcome struct {
	stdout, stderr string
	code           int
}

func runCommand(command *exec.Cmd) outcome {
	var stdout, stderr bytes.Buffer
	if command.Stderr = &stderr; command.Stdout == nil {
		command.Stdout = &stdout
	}
	code := exitCodeOf(command.Run())
	return outcome{stdout.String(), stderr.String(), code}
}

func pgntool(stdin string, args ...string) outcome {
	command := exec.Command("pgntool", args...)
	command.Stdin = strings.NewReader(stdin)
	return runCommand(command)
}

// must is the output of a run that has to succeed.
func must(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	got := pgntool(stdin, args...)
	if got.code != 0 {
		t.Fatalf("pgntool %v: exit %d: %s", args, got.code, got.stderr)
	}
	return got.stdout
}

// shell runs a bash script in a folder. It fails at the first command that does.
func shell(folder, script string) outcome {
	command := exec.Command("bash", "-ec", script)
	command.Dir = folder
	return runCommand(command)
}

// need finds an outside program. Without it the test is skipped, except in CI.
func need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		path, err = exec.LookPath("/usr/games/" + program)
	}
	if err != nil {
		unavailable(t, program+" is not installed")
	}
	return path
}

func unavailable(t testing.TB, why string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

func write[T string | []byte](t testing.TB, path string, content T) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func zipped(t *testing.T, members ...string) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i := 0; i < len(members); i += 2 {
		member, _ := w.Create(members[i])
		_, _ = io.WriteString(member, members[i+1])
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func notesIn(t testing.TB, lines string) (notes []batch.Note) {
	t.Helper()
	for line := range strings.Lines(lines) {
		var note batch.Note
		if err := json.Unmarshal([]byte(line), &note); err != nil {
			t.Fatal(err)
		}
		notes = append(notes, note)
	}
	return notes
}
