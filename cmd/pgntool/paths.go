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
		_, _ = io.WriteString(&p.console, manual.CommandHelp(p.newCommand(c.Command.Name)))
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
	references := wildcard.Expand(r.StringSlice("reference"))
	if slices.Contains(known, textfile.Stdin) && slices.Contains(paths, textfile.Stdin) {
		return usagef("--not-in cannot read standard input, since the games come from there")
	}
	if slices.Contains(references, textfile.Stdin) && slices.Contains(slices.Concat(paths, known), textfile.Stdin) {
		return usagef("--reference cannot read standard input, since games come from there")
	}
	tables := []string{r.String("book"), r.String("rename")}
	existing, err := checkOutputs(r.Context, slices.Concat(paths, known, references, r.sideInputs, tables))
	if err != nil {
		return err
	}
	r.known, err = batch.Find(known, madeByShell()...)
	if err != nil {
		return fmt.Errorf("--not-in: %w", err)
	}
	r.references, err = batch.Find(references, madeByShell()...)
	if err != nil {
		return fmt.Errorf("--reference: %w", err)
	}
	r.job.Inputs, err = batch.Find(paths, madeByShell()...)
	if err != nil {
		return err
	}
	if err := r.refuseFound(existing...); err != nil {
		return err
	}
	for _, in := range r.job.Inputs {
		if r.IsSet("shard") && !in.IsFile() {
			return usagef("--shard needs files that it can seek in, and %s is none", in.Name)
		}
	}
	return nil
}

// madeByShell is standard output if that is empty, as "> FILE" leaves it. An input folder had no games in that file.
func madeByShell() []fs.FileInfo {
	if info, err := os.Stdout.Stat(); err == nil && info.Size() == 0 {
		return []fs.FileInfo{info}
	}
	return nil
}

// oldOutput is an output whose file exists already.
type oldOutput struct {
	name string
	info fs.FileInfo
}

func (o oldOutput) isInputError(input string) error {
	return usagef("%s is the input %s as well: write to another file", o.name, input)
}

// refuseFound refuses an output that is among the files to read, those in folders included.
func (r *pass) refuseFound(outputs ...oldOutput) error {
	for _, in := range slices.Concat(r.job.Inputs, r.known, r.references) {
		for _, old := range outputs {
			if in.IsFile() && os.SameFile(in.Info, old.info) {
				return old.isInputError(in.Name)
			}
		}
	}
	return nil
}

// checkOutputs refuses an output that is also an input or another output, whatever
// links lead to it. It returns the outputs that exist already.
func checkOutputs(c *cli.Context, inputs []string) (existing []oldOutput, err error) {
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
		old := oldOutput{name, info}
		if i := indexOfFile(inputs, info); i >= 0 {
			return nil, old.isInputError(inputs[i])
		}
		existing = append(existing, old)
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
