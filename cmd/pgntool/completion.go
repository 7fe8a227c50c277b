package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/manual"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print the completion script for bash, zsh or fish",
		UsageText: "pgntool completion SHELL",
		Description: `Prints a script that completes commands and flags in bash, zsh or fish.

Examples:
source <(pgntool completion bash)`,
		Action: func(c *cli.Context) error {
			script := manual.Shells[c.Args().First()]
			if script == nil || c.NArg() != 1 {
				return usagef("completion needs one shell: bash, zsh or fish")
			}
			return printText(script(c.App))
		},
	}
}
