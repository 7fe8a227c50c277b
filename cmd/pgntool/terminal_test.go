//go:build linux

package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// onTerminal runs a shell command with a pseudo-terminal for its input and output.
func onTerminal(t *testing.T, command string) outcome {
	return shell(filepath.Join(root, "testdata"), "TERM=xterm "+need(t, "script")+" -qec '"+command+"' /dev/null")
}

func TestOnATerminal(t *testing.T) {
	plain := strings.ReplaceAll(onTerminal(t, "NO_COLOR=1 pgntool validate sample.pgn").stdout, "\r", "")
	for _, want := range []string{"4. Nd5 exd5 0-1\n" + strings.Repeat(" ", 4+34) + "^~~\n", "    3 . . N . . . . . \n", "White to move"} {
		if !strings.Contains(plain, want) || strings.Contains(plain, "\x1b[") {
			t.Errorf("%q is missing, or colour is not:\n%s", want, plain)
		}
	}
	if got := onTerminal(t, "NO_COLOR= pgntool validate sample.pgn"); !strings.Contains(got.stdout, "\x1b[1;31millegal-move") {
		t.Errorf("no colour in %q", got.stdout)
	}
	reversing := write(t, filepath.Join(t.TempDir(), "a.pgn"), "1. e4 {\u202e} e4 {\u202e} *")
	if got := onTerminal(t, "NO_COLOR=1 pgntool validate "+reversing); !strings.Contains(got.stdout, `1. e4 {\u202e} e4 {\u202e} *`+"\r\n"+strings.Repeat(" ", 4+15)+"^~") {
		t.Errorf("the quoted line is not escaped, or the caret has moved: %q", got.stdout)
	}
	if got := onTerminal(t, "pgntool clean"); got.code != 2 || !strings.Contains(got.stdout, "Usage: pgntool clean") {
		t.Errorf("with no input: %+v", got)
	}
	if got := onTerminal(t, "(cat random.pgn; sleep 2) | pgntool validate"); !strings.Contains(got.stdout, "B/s") || regexp.MustCompile(`[MGT]B/s`).MatchString(got.stdout) {
		t.Errorf("no progress, or a rate that cannot be true, in %q", got.stdout)
	}
}

func TestLoadingAReferenceShowsProgress(t *testing.T) {
	got := onTerminal(t, "(cat random.pgn; sleep 1) | pgntool clean --reference - --add novelty sample.pgn")
	if !regexp.MustCompile(`--reference.*B/s`).MatchString(got.stdout) {
		t.Errorf("no progress in %q", got.stdout)
	}
}

func TestNoOutputCommandsTheTerminal(t *testing.T) {
	const name = "Ann\x1b[2J\u009b\u202eé"
	const tags = "[White \"" + name + "\"]\n[Black \"Bo\"]\n\n"
	games := write(t, filepath.Join(t.TempDir(), "a.pgn"), strings.Repeat(tags+"1. e4 {\x1b]0;title\a} e5 1-0\n\n", 2)+tags+"1. e4 e4 *\n")
	for _, command := range []string{
		"clean", "clean -o /dev/tty", "clean -o /dev/stderr", "translate --to de", "combine", "combine --as-one",
		"export", "export --format csv", "export --format tsv", "tree --format html", "tree --format pgn",
		"validate -o /dev/tty", "validate -o /dev/null --rejects /dev/stdout", "clean -o /dev/null --white Cy --unmatched /dev/tty",
		"combine -o /dev/null --duplicates -", "combine -o /dev/null --names /dev/tty",
	} {
		got := onTerminal(t, "pgntool "+command+" -q "+games)
		if strings.ContainsAny(got.stdout, "\x1b\a\u009b\u202e") || got.code > 1 {
			t.Errorf("%s: %+v", command, got)
		}
	}
	if got := onTerminal(t, "pgntool clean -q "+games); !strings.Contains(got.stdout, `[White "Ann\x1b[2J\u009b\u202eé"]`+"\r\n") {
		t.Errorf("the name is not shown with escapes: %q", got.stdout)
	}
	if got := must(t, "", "clean", games); !strings.Contains(got, name) {
		t.Errorf("a pipe does not get the name as it is: %q", got)
	}
}

func TestFieldsComplete(t *testing.T) {
	for name, script := range map[string]string{
		"bash": `source <(pgntool completion bash); COMP_WORDS=(pgntool clean --sort date,-mean); COMP_CWORD=3; _pgntool; echo "${COMPREPLY[@]}"`,
		"fish": `pgntool completion fish | source; complete -C "pgntool clean --sort date,-mean"`,
		"zsh": `zmodload zsh/zpty; zpty z zsh -f; zpty -w z "autoload compinit; compinit -uD; source <(pgntool completion zsh); pgntool() { echo \$3; exit; }"
			zpty -w z "$(printf "pgntool clean --sort date,-mean\t")"; zpty -r z`,
	} {
		if got := shell(t.TempDir(), "HOME=$PWD "+need(t, name)+" -c '"+script+"'"); !strings.Contains(got.stdout, "date,-mean_elo") {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestCompletions(t *testing.T) {
	for name, script := range map[string]string{
		"bash": `source <(pgntool completion bash); COMP_WORDS=(pgntool clean --salv); COMP_CWORD=2; _pgntool; echo "${COMPREPLY[@]}"`,
		"fish": `pgntool completion fish | source; complete -C "pgntool clean --salv"`,
		"zsh":  `compdef() { :; }; _arguments() { print -l -- $@; }; source <(pgntool completion zsh); words=(pgntool clean --salv); CURRENT=3; _pgntool`,
	} {
		if got := shell(t.TempDir(), "HOME=$PWD "+need(t, name)+" -c '"+script+"'"); got.code != 0 || !strings.Contains(got.stdout, "--salvage") {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
