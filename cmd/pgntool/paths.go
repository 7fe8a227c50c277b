package main

import (
	"io"
	"io/fs"
	"os"
	"runtime"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/input"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/manual"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
)

// inputPaths is the files named, or standard input. Rather than wait for a keyboard, it prints the usage.
func (p *program) inputPaths(c *cli.Context) ([]string, error) {
	if c.NArg() > 0 {
		return input.ExpandWildcards(c.Args().Slice()), nil
	}
	if console.IsTerminal(os.Stdin) {
		_, _ = io.WriteString(&p.console, manual.CommandHelp(c.Command))
		return nil, usagef("no input: name a file, pipe games in, or give - to type them")
	}
	return []string{input.Stdin}, nil
}

func (p *program) findInputs(c *cli.Context) ([]input.File, error) {
	paths, err := p.inputPaths(c)
	if err != nil {
		return nil, err
	}
	existing, err := checkOutputs(c, append(slices.Clone(paths), c.String("book")))
	if err != nil {
		return nil, err
	}
	return input.Find(paths, existing)
}

// checkOutputs refuses an output that is also an input or another output, whatever
// links lead to it. It returns the outputs that exist already.
func checkOutputs(c *cli.Context, inputs []string) (existing []fs.FileInfo, err error) {
	taken := map[string]string{}
	for _, flag := range []string{"output", "rejects", "duplicates", "report"} {
		path := c.String(flag)
		if c.IsSet(flag) && path == "" {
			return nil, usagef("--%s needs a name", flag)
		} else if flag != "output" && !c.IsSet(flag) {
			continue
		}
		if err := output.CodecOf(path).CheckLevel(int(c.Int64("level"))); err != nil {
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
			if other, err := os.Stat(name); err == nil && name != input.Stdin && os.SameFile(info, other) {
				return nil, usagef("%s is the input %s as well: write to another file", path, name)
			}
		}
		existing = append(existing, info)
	}
	return existing, nil
}

// create opens the output that a flag names.
func (p *program) create(c *cli.Context, flag string) (io.Writer, error) {
	jobs := runtime.GOMAXPROCS(0)
	if c.IsSet("jobs") {
		jobs = int(min(c.Int64("jobs"), mostJobs))
	}
	return p.outputs.Create(c.String(flag), int(c.Int64("level")), jobs)
}

func isTerminalOutput(c *cli.Context) bool {
	return output.IsStdout(c.String("output")) && console.IsTerminal(os.Stdout)
}
