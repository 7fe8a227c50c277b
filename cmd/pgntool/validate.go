package main

import (
	"os"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
)

func (p *program) validateCommand() *cli.Command {
	return &cli.Command{
		Usage:     "replay every game and report the faults",
		UsageText: "pgntool validate [flags] [FILE...]",
		Description: `Replays every move, variations included, and prints one line for each bad game.
The exit code is 1 if there is one.

Examples:
pgntool validate dump.pgn.zst
zstdcat dump.pgn.zst | pgntool validate --rejects bad.pgn
pgntool validate --warnings --format json games/ -o faults.jsonl`,
		Flags:  withReading([]cli.Flag{own.text("format", "`NAME`: text (the default), or json for JSON Lines")}, outputFlags()),
		Action: p.reading(runValidate),
	}
}

func runValidate(r *pass) error {
	name, err := r.format(r.Context, []string{"text", "json"}, map[string]string{"jsonl": "json", "ndjson": "json"})
	if err != nil {
		return err
	}
	printer := &console.Printer{Warnings: r.Bool("warnings")}
	if name == "json" {
		printer.Style = console.JSON
	} else {
		r.job.Options.Corrections = shownErrors
		if isTerminalOutput(r.Context) {
			printer.Style = console.StyleFor(os.Stdout)
		}
	}
	r.diagnostics = printer.Print
	r.failsOnGame = true
	r.job.Options.Replay.CheckPacks = true
	printer.To, err = r.open()
	if err != nil {
		return err
	}
	if isTerminalOutput(r.Context) {
		printer.To = r.console.Above(os.Stdout) // past the guard, for the colours: the printer escapes what it quotes
	}
	return r.job.Count(r.ctx, nil)
}
