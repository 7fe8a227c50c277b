package manual

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cpuguy83/go-md2man/v2/md2man"
	"github.com/urfave/cli/v2"
)

// Reference is all commands in Markdown, with only a summary of each, since the other pages explain them.
func Reference(app *cli.App) string {
	r := reference{heading: "##", isBrief: true}
	return "# Commands\n\n" + r.write(app)
}

// ManPage is the reference in roff, with each command's whole description.
func ManPage(app *cli.App, version string) string {
	title := fmt.Sprintf(`%% %s 1 "" "%s %s" "User Commands"`, strings.ToUpper(app.Name), app.Name, version)
	head := fmt.Sprintf("%s\n\n# NAME\n\n%s - %s\n\n# SYNOPSIS\n\n", title, app.Name, app.Usage)
	r := reference{heading: "#"}
	return string(md2man.Render([]byte(head + r.write(app))))
}

// reference describes each flag once: in a group that several commands share, or under the first command that has it.
type reference struct {
	heading string
	isBrief bool
	text    strings.Builder
	shared  []group
	// sections has the title under which a flag is described, by its line.
	sections map[string]string
}

func (r *reference) write(app *cli.App) string {
	r.findShared(app)
	r.writeUsage(app.UsageText, app.Description, nil)
	for _, command := range app.VisibleCommands() {
		fmt.Fprintf(&r.text, "%s %s\n\n", r.heading, command.Name)
		prose, examples := splitDescription(command.Description)
		if r.isBrief {
			prose = strings.ToUpper(command.Usage[:1]) + command.Usage[1:] + "."
		}
		r.writeUsage(command.UsageText, prose, examples)
		r.writeFlags(command)
	}
	for _, g := range r.shared {
		fmt.Fprintf(&r.text, "%s %s\n\n", r.heading, g.title)
		for _, f := range g.flags {
			r.text.WriteString(f.line())
		}
		r.text.WriteString("\n")
	}
	return strings.TrimSuffix(r.text.String(), "\n")
}

func (r *reference) findShared(app *cli.App) {
	r.sections = map[string]string{}
	for _, command := range app.VisibleCommands() {
		for _, g := range groupsOf(command) {
			if users(app, g) < 2 || slices.ContainsFunc(r.shared, g.equal) {
				continue
			}
			r.shared = append(r.shared, g)
			for _, f := range g.flags {
				r.sections[f.line()] = strings.ToLower(g.title)
			}
		}
	}
}

func (r *reference) writeUsage(synopsis, prose string, examples []string) {
	fmt.Fprintf(&r.text, "`%s`\n\n%s\n\n", synopsis, escape(prose))
	if len(examples) > 0 {
		fmt.Fprintf(&r.text, "```\n%s\n```\n\n", strings.Join(examples, "\n"))
	}
}

// writeFlags describes a command's flags that have no other section, and names the rest.
func (r *reference) writeFlags(command *cli.Command) {
	var own string
	var others []string
	for _, g := range groupsOf(command) {
		if slices.ContainsFunc(r.shared, g.equal) {
			others = append(others, strings.ToLower(g.title))
			continue
		}
		for _, f := range g.flags {
			if section, isDescribed := r.sections[f.line()]; isDescribed {
				others = append(others, fmt.Sprintf("`--%s` (%s)", f.long, section))
				continue
			}
			r.sections[f.line()] = command.Name
			own += f.line()
		}
	}
	if own != "" {
		r.text.WriteString(own + "\n")
	}
	if len(others) > 0 {
		fmt.Fprintf(&r.text, "Shared flags: %s.\n\n", strings.Join(others, "; "))
	}
}

func (f flag) line() string { return fmt.Sprintf("- `%s`: %s\n", f, escape(f.usage)) }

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
