package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/grouping"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/manual"
)

func (p *program) completionCommand() *cli.Command {
	return &cli.Command{
		Usage:     "print the completion script for bash, zsh or fish",
		UsageText: "pgntool completion SHELL",
		Description: `Prints a script that completes commands, flags and fields in bash, zsh or fish.

Examples:
source <(pgntool completion bash)
pgntool completion zsh > _pgntool
pgntool completion fish > pgntool.fish`,
		Action: func(c *cli.Context) error {
			script := manual.Shells[c.Args().First()]
			if script == nil || c.NArg() != 1 {
				return usagef("completion needs one shell: bash, zsh or fish")
			}
			return printText(script(p.newApp(), fieldsTaken))
		},
	}
}

// fieldsTaken is the names that a flag takes, if those are fields.
func fieldsTaken(command, flag string) []string {
	switch {
	case command == "merge", command == "count" && flag != "by":
	case flag == "columns", command == "count":
		return slices.Compact(slices.Sorted(slices.Values(field.Names(slices.Concat(field.GameFields(), field.PlayerFields(), field.PlyFields())))))
	case flag == "split-by":
		return append(field.Names(field.Keys()), grouping.Colour)
	case flag == "by" && command == "split":
		return field.Names(slices.Concat(field.Keys(), field.PlayerFields()))
	case flag == "sort":
		return field.Names(field.Keys())
	}
	return nil
}
