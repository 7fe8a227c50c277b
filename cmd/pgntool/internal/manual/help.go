package manual

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

const (
	helpWidth   = 80
	usageColumn = 24
)

// Help is the page for the program as a whole. It fits a screen of 24 lines.
func Help(app *cli.App) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s\nUsage: %s\nCommands:\n", app.Name, app.Usage, app.UsageText)
	for _, command := range app.VisibleCommands() {
		fmt.Fprintf(&b, "  %-12s%s\n", command.Name, command.Usage)
	}
	fmt.Fprintf(&b, "\n%s\n", app.Description)
	return b.String()
}

// CommandHelp is the page for one command.
func CommandHelp(command *cli.Command) string {
	var b strings.Builder
	prose, examples := splitDescription(command.Description)
	fmt.Fprintf(&b, "Usage: %s\n\n%s\n", command.UsageText, prose)
	if len(examples) > 0 {
		fmt.Fprintf(&b, "\nExamples:\n  %s\n", strings.Join(examples, "\n  "))
	}
	for _, group := range groupsOf(command) {
		fmt.Fprintf(&b, "\n%s:\n", group.title)
		for _, f := range group.flags {
			line := fmt.Sprintf("  %-*s", usageColumn-3, f)
			for word := range strings.FieldsSeq(f.usage) {
				if len(line)+len(word) >= helpWidth {
					b.WriteString(line + "\n")
					line = strings.Repeat(" ", usageColumn-1)
				}
				line += " " + word
			}
			b.WriteString(line + "\n")
		}
	}
	return b.String()
}
