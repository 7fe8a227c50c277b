package main

import (
	"errors"
	"io"
	"os"
	"runtime/debug"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/manual"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
)

// version is set by the release build. "go install" records the module's instead.
var version string

func versionText() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

// newApp is the one definition of the command line.
func (p *program) newApp() *cli.App {
	return &cli.App{
		Name:      "pgntool",
		Usage:     "check, clean, search and count chess games in PGN",
		UsageText: "pgntool COMMAND [flags] [FILE...], or pgntool --version",
		Description: `A FILE may be compressed, an archive or a folder. With no FILE, or with -,
standard input is read. "pgntool help COMMAND" shows flags and examples.
Exit codes: 0 done; 1 a game was rejected (by validate, by translate, or with
--fail-on-reject); 2 wrong usage; 3 input or output failed; 128+N signal N.`,
		Commands: []*cli.Command{
			p.validateCommand(), p.cleanCommand(), p.translateCommand(), p.combineCommand(), p.splitCommand(), p.exportCommand(),
			p.statsCommand(), p.countCommand(), p.openingsCommand(), p.treeCommand(), p.standingsCommand(), p.mergeCommand(),
			fieldsCommand(), p.completionCommand(), p.manCommand(),
		},
	}
}

func (p *program) dispatch(args []string) error {
	app := p.newApp()
	p.app = app
	if len(args) == 0 {
		_, _ = io.WriteString(&p.console, manual.Help(app))
		return exitCode(exitUsage)
	}
	switch args[0] {
	case "--version", "-version", "-v", "-V", "version":
		return printText("pgntool " + versionText() + "\n")
	case "--help", "-help", "-h", "help":
		if len(args) == 1 {
			return printText(manual.Help(app))
		}
		args = []string{args[1], "--help"}
	}
	command := app.Command(args[0])
	if command == nil {
		return unknownCommand(app, args[0])
	}
	call, err := manual.Arrange(command, args[1:])
	if errors.Is(err, manual.ErrHelp) {
		return printText(manual.CommandHelp(command))
	}
	if err != nil {
		advice := ""
		if unknown, ok := errors.AsType[manual.UnknownFlagError](err); ok {
			advice = adviseOnFlag(app, command, unknown)
		}
		return usagef("%w%s (see pgntool help %s)", err, advice, command.Name)
	}
	for _, name := range call.Overridden {
		p.console.Warn("warning: --%s takes one value, so only the last one counts", name)
	}
	return p.runCommand(command, call)
}

// runCommand shows the library only what this call needs, since it prepares all that it is shown.
func (p *program) runCommand(command *cli.Command, call manual.Call) error {
	app := &cli.App{
		Name: p.app.Name,
		Commands: []*cli.Command{{
			Name:         command.Name,
			Flags:        call.Flags,
			Action:       command.Action,
			HideHelp:     true, // or a file named "help" would be a subcommand
			OnUsageError: func(_ *cli.Context, err error, _ bool) error { return usage(err) },
		}},
		ErrWriter:                 &p.console,
		HideHelp:                  true,
		DisableSliceFlagSeparator: true, // names have commas
		ExitErrHandler:            func(*cli.Context, error) {},
	}
	return app.Run(append([]string{app.Name, command.Name}, call.Args...))
}

func printText(text string) error {
	_, err := io.WriteString(os.Stdout, text)
	return output.Named("standard output", err)
}
