package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/manual"
)

func (p *program) manCommand() *cli.Command {
	return &cli.Command{
		Usage:     "print the man page",
		UsageText: "pgntool man [--markdown]",
		Description: `Prints the reference of all commands as a man page.

Examples:
pgntool man > pgntool.1
pgntool man | gzip > pgntool.1.gz
pgntool man --markdown > commands.md`,
		Flags: []cli.Flag{own.toggle("markdown", "print a shorter form in Markdown")},
		Action: func(c *cli.Context) error {
			if c.Bool("markdown") {
				return printText(manual.Reference(p.newApp()))
			}
			return printText(manual.ManPage(p.newApp(), versionText()))
		},
	}
}
