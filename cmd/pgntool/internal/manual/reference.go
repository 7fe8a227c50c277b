package manual

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpuguy83/go-md2man/v2/md2man"
	"github.com/urfave/cli/v2"
)

// Reference is all commands in Markdown. A group of flags that several commands share stands once.
func Reference(app *cli.App) string {
	return "# Commands\n\n" + reference(app, "##")
}

// ManPage is the reference in roff.
func ManPage(app *cli.App, version string) string {
	title := fmt.Sprintf(`%% %s 1 "" "%s %s" "User Commands"`, strings.ToUpper(app.Name), app.Name, version)
	head := fmt.Sprintf("%s\n\n# NAME\n\n%s - %s\n\n# SYNOPSIS\n\n", title, app.Name, app.Usage)
	return string(md2man.Render([]byte(head + reference(app, "#"))))
}

func reference(app *cli.App, heading string) string {
	var b strings.Builder
	section := func(synopsis, description string) {
		prose, examples := splitDescription(description)
		fmt.Fprintf(&b, "`%s`\n\n%s\n\n", synopsis, escape(prose))
		if len(examples) > 0 {
			fmt.Fprintf(&b, "```\n%s\n```\n\n", strings.Join(examples, "\n"))
		}
	}
	list := func(flags []flag) {
		for _, f := range flags {
			fmt.Fprintf(&b, "- `%s`: %s\n", f, escape(f.usage))
		}
		b.WriteString("\n")
	}
	section(app.UsageText, app.Description)
	var shared []group
	for _, command := range app.VisibleCommands() {
		fmt.Fprintf(&b, "%s %s\n\n", heading, command.Name)
		section(command.UsageText, command.Description)
		var others []string
		for _, g := range groupsOf(command) {
			if users(app, g) < 2 {
				list(g.flags)
				continue
			}
			others = append(others, strings.ToLower(g.title))
			if !slices.ContainsFunc(shared, g.equal) {
				shared = append(shared, g)
			}
		}
		if len(others) > 0 {
			fmt.Fprintf(&b, "Shared flags: %s.\n\n", strings.Join(others, "; "))
		}
	}
	for _, g := range shared {
		fmt.Fprintf(&b, "%s %s\n\n", heading, g.title)
		list(g.flags)
	}
	return strings.TrimSuffix(b.String(), "\n")
}

func (g group) equal(other group) bool {
	return g.title == other.title && slices.Equal(g.flags, other.flags)
}

func users(app *cli.App, g group) (count int) {
	for _, command := range app.VisibleCommands() {
		if slices.ContainsFunc(groupsOf(command), g.equal) {
			count++
		}
	}
	return count
}

func escape(text string) string { return strings.ReplaceAll(text, "*", `\*`) }
