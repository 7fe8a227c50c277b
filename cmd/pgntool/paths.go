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
	paths, err := r.inputPaths(r.Context)
	if err != nil {
		return err
	}
	known := wildcard.Expand(r.StringSlice("not-in"))
	if slices.Contains(known, textfile.Stdin) && slices.Contains(paths, textfile.Stdin) {
		return usagef("--not-in cannot read standard input, since the games come from there")
	}
	existing, err := checkOutputs(r.Context, slices.Concat(paths, known, r.sideInputs, []string{r.String("book"), r.String("rename")}))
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
	taken := map[string]string{}
	for _, flag := range []string{"output", "rejects", "duplicates", "unmatched", "report", "names"} {
		path := c.String(flag)
		if c.IsSet(flag) && path == "" {
			return nil, usagef("--%s needs a name", flag)
		} else if flag != "output" && !c.IsSet(flag) {
			continue
		}
		if err := checkName(c, flag); err != nil {
			return nil, usage(err)
		}
		place := output.Place(path)
		info, err := os.Stat(path)
		if output.IsStdout(path) {
			path, place = "standard output", ""
			info, err = os.Stdout.Stat()
		}
		if err == nil && !info.Mode().IsRegular() {
			continue
		} else if taken[place] != "" {
			return nil, usagef("--%s and --%s both name %s", taken[place], flag, path)
		}
		if taken[place] = flag; err != nil {
			continue
		}
		for _, name := range inputs {
			if other, err := os.Stat(name); err == nil && name != textfile.Stdin && os.SameFile(info, other) {
				return nil, usagef("%s is the input %s as well: write to another file", path, name)
			}
		}
		existing = append(existing, info)
	}
	return existing, nil
}

// checkName refuses a name that does not suit what the flag writes, or the --level.
func checkName(c *cli.Context, flag string) error {
	path := c.String(flag)
	if flag == "output" && c.Command.Name == "split" {
		return nil // it names a folder
	}
	if err := output.CodecOf(path).CheckLevel(int(c.Int64("level"))); err != nil {
		return err
	}
	writesOnlyPGN := slices.Contains([]string{"clean", "combine", "translate"}, c.Command.Name)
	switch {
	case flag == "output" && !writesOnlyPGN:
		return nil // format checks it
	case flag == "names":
		return output.CheckName(path, "tsv")
	case flag == "report":
		return output.CheckName(path, "jsonl")
	}
	return output.CheckName(path, "pgn")
}

// create opens the output that a flag names.
func (p *program) create(c *cli.Context, flag string) (io.Writer, error) {
	return p.outputs.Create(c.String(flag), int(c.Int64("level")), jobs(c))
}

func isTerminalOutput(c *cli.Context) bool {
	return output.IsStdout(c.String("output")) && console.IsTerminal(os.Stdout)
}
