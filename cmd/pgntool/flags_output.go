package main

import (
	"io"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
)

const (
	levelUsage = "compress at level `N`: 1-9 for gzip and bzip2, 1-22 for zstd"
	quietUsage = "print only doubts about the flags, and counts of rejected games and unread inputs"
)

func outputFlags() []cli.Flag {
	const g group = "Output"
	return []cli.Flag{
		g.text("output", "write to `FILE`, compressed if its name ends in .zst, .gz, .bz2 or .xz", "o"),
		g.number("level", levelUsage, 0),
		g.toggle("quiet", quietUsage, "q"),
	}
}

// format is --format, or else what the output's name asks for, or else the first of formats.
func (p *program) format(c *cli.Context, formats []string, byEnding map[string]string) (string, error) {
	ending := output.Ending(c.String("output"))
	if alias, ok := byEnding[ending]; ok {
		ending = alias
	}
	if !c.IsSet("format") && slices.Contains(formats, ending) {
		return ending, nil
	}
	name, err := choice(c, "format", formats...)
	if err != nil {
		return "", err
	}
	err = output.CheckName(c.String("output"), name)
	if err != nil && c.IsSet("format") && output.IsText(name) && output.IsText(ending) {
		// Scripts rely on --format to win, and any editor shows what such a file holds.
		p.console.Warn("warning: the name says %s, but --format writes %s", ending, name)
		return name, nil
	}
	return name, usage(err)
}

// checkLevel refuses a --level that the output of a flag cannot be compressed at.
func checkLevel(c *cli.Context, flag string) error {
	return usage(output.CodecOf(c.String(flag)).CheckLevel(int(c.Int64("level"))))
}

// create opens the output that a flag names.
func (p *program) create(c *cli.Context, flag string) (io.Writer, error) {
	return p.outputs.Create(c.String(flag), int(c.Int64("level")), jobs(c))
}

func isTerminalOutput(c *cli.Context) bool {
	return output.IsStdout(c.String("output")) && console.IsTerminal(os.Stdout)
}
