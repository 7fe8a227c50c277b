package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/manual"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/wildcard"
	"github.com/pgntool/pgntool/replay/batch"
)

// inputPaths is the files named, or standard input. Rather than wait for a keyboard, it prints the usage.
func (p *program) inputPaths(c *cli.Context) ([]string, error) {
	if c.NArg() > 0 {
		return wildcard.Expand(c.Args().Slice()), nil
	}
	if console.IsTerminal(os.Stdin) {
		_, _ = io.WriteString(&p.console, manual.CommandHelp(p.app.Command(c.Command.Name)))
		return nil, usagef("no input: name a file, pipe games in, or give - to type them")
	}
	return []string{textfile.Stdin}, nil
}

// findInputs checks the paths of all inputs and outputs, and gives the job its inputs.
func (r *pass) findInputs() error {
	if err := r.checkSideOutputs(); err != nil {
		return err
	}
	paths, err := r.inputPaths(r.Context)
	if err != nil {
		return err
	}
	known := wildcard.Expand(r.StringSlice("not-in"))
	if slices.Contains(known, textfile.Stdin) && slices.Contains(paths, textfile.Stdin) {
		return usagef("--not-in cannot read standard input, since the games come from there")
	}
	tables := []string{r.String("book"), r.String("rename")}
	existing, err := checkOutputs(r.Context, slices.Concat(paths, known, r.sideInputs, tables))
	if err != nil {
		return err
	}
	r.known, err = batch.Find(known, existing...)
	if err != nil {
		return fmt.Errorf("--not-in: %w", err)
	}
	r.job.Inputs, err = batch.Find(paths, existing...)
	if err != nil {
		return err
	}
	for _, in := range r.job.Inputs {
		if r.IsSet("shard") && !in.IsFile() {
			return usagef("--shard needs files that it can seek in, and %s is none", in.Name)
		}
	}
	return nil
}

// checkOutputs refuses an output that is also an input or another output, whatever
// links lead to it. It returns the outputs that exist already.
func checkOutputs(c *cli.Context, inputs []string) (existing []fs.FileInfo, err error) {
	flags := []string{"output"}
	for _, side := range sideOutputs {
		flags = append(flags, given(c, side.flag)...)
	}
	flagAt := map[string]string{}
	for _, flag := range flags {
		if c.IsSet(flag) && c.String(flag) == "" {
			return nil, usagef("--%s needs a name", flag)
		}
		name, place, info := locate(c.String(flag))
		if info != nil && !info.Mode().IsRegular() {
			continue
		}
		if flagAt[place] != "" {
			return nil, usagef("--%s and --%s both name %s", flagAt[place], flag, name)
		}
		flagAt[place] = flag
		if info == nil {
			continue
		}
		if i := indexOfFile(inputs, info); i >= 0 {
			return nil, usagef("%s is the input %s as well: write to another file", name, inputs[i])
		}
		existing = append(existing, info)
	}
	return existing, nil
}

// locate says what an output is called, where it lies, and what is there already, if anything is.
func locate(path string) (name, place string, existing fs.FileInfo) {
	if output.IsStdout(path) {
		existing, _ = os.Stdout.Stat()
		return "standard output", "", existing
	}
	existing, _ = os.Stat(path)
	return path, output.Place(path), existing
}

func indexOfFile(paths []string, file fs.FileInfo) int {
	return slices.IndexFunc(paths, func(path string) bool {
		other, err := os.Stat(path)
		return err == nil && path != textfile.Stdin && os.SameFile(file, other)
	})
}
