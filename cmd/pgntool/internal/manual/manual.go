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
}

func flagsOf(command *cli.Command) (flags []flag) {
	for _, f := range command.Flags {
		names, described := f.Names(), f.(cli.DocGenerationFlag)
		if names[0] == "help" {
			continue
		}
		one := flag{long: names[0], usage: strings.ReplaceAll(described.GetUsage(), "`", ""), group: f.(cli.CategorizableFlag).GetCategory()}
		if len(names) > 1 {
			one.short = names[1]
		}
		if parts := strings.Split(described.GetUsage(), "`"); described.TakesValue() {
			one.value = parts[min(1, len(parts)-1)]
			one.usage = strings.TrimPrefix(one.usage, one.value+": ")
		}
		_, one.whole = f.(*cli.Int64Flag)
		flags = append(flags, one)
	}
	return flags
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
			i, groups = len(groups), append(groups, group{title: f.group})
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
