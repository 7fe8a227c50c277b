// Package manual derives everything about the command line from its one definition:
// help, the man page, the reference, shell completions, and the order of arguments.
//
// A command's UsageText is its synopsis. Its Description is prose, then a line
// "Examples:" and the examples. In a flag's Usage, backquotes name the value.
package manual

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// flag is what the manual needs to know of a cli.Flag.
type flag struct {
	long, short, value, usage, group string
	whole                            bool // its value is a whole number
	hasDefault                       bool // which is not zero
	isList                           bool // it may be repeated
}

func flagsOf(command *cli.Command) []flag {
	flags := make([]flag, len(command.Flags))
	for i, f := range command.Flags {
		flags[i] = describe(f)
	}
	return flags
}

// FlagNames lists the long names of a command's flags, with their dashes.
func FlagNames(command *cli.Command) (names []string) {
	for _, f := range command.Flags {
		names = append(names, "--"+f.Names()[0])
	}
	return names
}

func describe(defined cli.Flag) flag {
	names := defined.Names()
	documented := defined.(cli.DocGenerationFlag)
	f := flag{
		long:  names[0],
		usage: strings.ReplaceAll(documented.GetUsage(), "`", ""),
		group: defined.(cli.CategorizableFlag).GetCategory(),
	}
	if len(names) > 1 {
		f.short = names[1]
	}
	if documented.TakesValue() {
		f.value = strings.Split(documented.GetUsage(), "`")[1]
		f.usage = strings.TrimPrefix(f.usage, f.value+": ")
	}
	if number, isNumber := defined.(*cli.Int64Flag); isNumber {
		f.whole = true
		f.hasDefault = number.Value != 0
	}
	_, f.isList = defined.(*cli.StringSliceFlag)
	return f
}

func (f flag) String() string {
	text := strings.TrimSpace("--" + f.long + " " + f.value)
	if f.short != "" {
		return "-" + f.short + ", " + text
	}
	return text
}

type group struct {
	title string
	flags []flag
}

func groupsOf(command *cli.Command) (groups []group) {
	for _, f := range flagsOf(command) {
		i := slices.IndexFunc(groups, func(g group) bool { return g.title == f.group })
		if i < 0 {
			i = len(groups)
			groups = append(groups, group{title: f.group})
		}
		groups[i].flags = append(groups[i].flags, f)
	}
	return groups
}

func splitDescription(description string) (prose string, examples []string) {
	prose, rest, found := strings.Cut(description, "Examples:\n")
	if found {
		examples = strings.Split(strings.TrimSpace(rest), "\n")
	}
	return strings.TrimSpace(prose), examples
}
