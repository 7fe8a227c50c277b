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

const programName = "pgntool"

// definition is a command that has not been made. A run makes only its own, since each has dozens of flags.
type definition struct {
	name string
	make func() *cli.Command
}

func (d definition) command() *cli.Command {
	command := d.make()
	command.Name = d.name
	return command
}

func (p *program) definitions() []definition {
	return []definition{
		{"validate", p.validateCommand},
		{"clean", p.cleanCommand},
		{"translate", p.translateCommand},
		{"combine", p.combineCommand},
		{"split", p.splitCommand},
		{"export", p.exportCommand},
		{"stats", p.statsCommand},
		{"count", p.countCommand},
		{"openings", p.openingsCommand},
		{"tree", p.treeCommand},
		{"standings", p.standingsCommand},
		{"merge", p.mergeCommand},
		{"fields", p.fieldsCommand},
		{"completion", p.completionCommand},
		{"man", p.manCommand},
	}
}

// newCommand is nil for an unknown name.
func (p *program) newCommand(name string) *cli.Command {
	for _, d := range p.definitions() {
		if d.name == name {
			return d.command()
		}
	}
	return nil
}

// newApp is the whole command line, for the help.
func (p *program) newApp() *cli.App {
	var commands []*cli.Command
	for _, d := range p.definitions() {
		commands = append(commands, d.command())
	}
	return &cli.App{
		Name:      programName,
		Usage:     "check, clean, search and count chess games in PGN",
		UsageText: "pgntool COMMAND [flags] [FILE...], or pgntool --version",
		Description: `A FILE may be compressed, an archive or a folder. With no FILE, or with -,
standard input is read. "pgntool help COMMAND" shows flags and examples.
Exit codes: 0 done; 1 a game was rejected (by validate, by translate, or with
--fail-on-reject); 2 wrong usage; 3 input or output failed; 128+N signal N.`,
		Commands: commands,
	}
}

func (p *program) dispatch(args []string) error {
	if len(args) == 0 {
		_, _ = io.WriteString(&p.console, manual.Help(p.newApp()))
		return exitCode(exitUsage)
	}
	switch args[0] {
	case "--version", "-version", "-v", "-V", "version":
		return printText("pgntool " + versionText() + "\n")
	case "--help", "-help", "-h", "help":
		if len(args) == 1 {
			return printText(manual.Help(p.newApp()))
		}
		args = []string{args[1], "--help"}
	}
	command := p.newCommand(args[0])
	if command == nil {
		return unknownCommand(p.newApp(), args[0])
	}
	call, err := manual.Arrange(command, args[1:])
	if errors.Is(err, manual.ErrHelp) {
		return printText(manual.CommandHelp(command))
	}
	if err != nil {
		advice := ""
		if unknown, ok := errors.AsType[manual.UnknownFlagError](err); ok {
			advice = adviseOnFlag(p.newApp(), command, unknown)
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
		Name: programName,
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
