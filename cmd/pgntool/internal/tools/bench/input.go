package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// input is one file, and the other forms of it that the rows need.
type input struct {
	plain, scratch string
	size, games    int64
	// forms maps the path of each other form to the language that it is written in.
	forms map[string]string
}

func prepare(scratch, file string) (input, error) {
	in := input{plain: file, scratch: scratch, forms: map[string]string{}}
	info, err := os.Stat(file)
	if err != nil {
		return in, err
	}
	out, err := exec.Command(*binary, "stats", "-q", "--format", "json", file).Output()
	var report struct{ Input struct{ Read int64 } }
	if err := cmp.Or(err, json.Unmarshal(out, &report)); err != nil {
		return in, fmt.Errorf("%s: %w", file, err)
	}
	in.size = info.Size()
	in.games = report.Input.Read
	return in, nil
}

// form is the path of the games in a language, in a file with this ending.
func (in input) form(language, ending string) string {
	path := filepath.Join(in.scratch, language+ending)
	in.forms[path] = language
	return path
}

// compressed is the games with this ending. A file that lies beside the plain one is used as it is.
func (in input) compressed(ending string) string {
	if _, err := os.Stat(in.plain + ending); err == nil {
		return in.plain + ending
	}
	return in.form("en", ".pgn"+ending)
}

// writeForms writes the forms that these rows read.
func (in input) writeForms(rows []*row) error {
	for path, language := range in.forms {
		if !slices.ContainsFunc(rows, func(r *row) bool { return slices.Contains(r.command, path) }) {
			continue
		}
		command := "translate"
		if filepath.Ext(path) == ".pgnb" {
			command = "clean"
		}
		if err := tolerate(quietly(*binary, command, "--to", language, in.plain, "-o", path)); err != nil {
			return err
		}
	}
	return nil
}
