package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// group makes the flags under one heading of the help.
type group string

func (g group) text(name, usage string, short ...string) cli.Flag {
	return &cli.StringFlag{Name: name, Aliases: short, Usage: usage, Category: string(g)}
}

func (g group) list(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, Category: string(g), KeepSpace: true}
}

func (g group) number(name, usage string, value int64, short ...string) cli.Flag {
	return &cli.Int64Flag{Name: name, Aliases: short, Usage: usage, Value: value, Category: string(g)}
}

func (g group) toggle(name, usage string, short ...string) cli.Flag {
	return &cli.BoolFlag{Name: name, Aliases: short, Usage: usage, Category: string(g)}
}

// own is the heading of a command's own flags.
const own group = "Flags"

// withReading adds the flags of every command that reads games to a command's own.
func withReading(flags ...[]cli.Flag) []cli.Flag {
	return slices.Concat(append(flags, readingFlags(), badGameFlags(), selectingFlags())...)
}

// names is the words of a flag that may be repeated and takes commas.
func names(c *cli.Context, flag string) []string {
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' }
	return strings.FieldsFunc(strings.Join(c.StringSlice(flag), ","), isSeparator)
}

// choice is a flag's value, which must be one of choices. The first is the default.
func choice(c *cli.Context, flag string, choices ...string) (string, error) {
	if !c.IsSet(flag) {
		return choices[0], nil
	}
	value := strings.ToLower(c.String(flag))
	if !slices.Contains(choices, value) {
		return "", usagef("--%s %q: use one of %s", flag, c.String(flag), strings.Join(choices, ", "))
	}
	return value, nil
}

// given is those of some flags that are set.
func given(c *cli.Context, flags ...string) []string {
	return slices.DeleteFunc(flags, func(flag string) bool { return !c.IsSet(flag) })
}
