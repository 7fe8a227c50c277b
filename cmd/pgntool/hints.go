package main

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/manual"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/pgnextract"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/suggest"
)

// otherNames leads from the words that a newcomer may try to what does the job.
var otherNames = map[string][]string{
	"validate":       {"check", "lint", "verify"},
	"clean":          {"fix", "repair", "format", "strip"},
	"clean --where":  {"search", "find", "filter", "select", "query", "grep", "extract"},
	"clean --sort":   {"sort"},
	"clean --dedupe": {"dedupe", "dedup", "uniq"},
	"combine":        {"join", "concat", "cat"},
	"export":         {"convert"},
	"stats":          {"info", "summary"},
	"count":          {"group", "groupby", "aggregate", "tally"},
	"tree":           {"book", "explore", "repertoire"},
	"help fields":    {"queries", "where"},
}

// unknownCommand is the error for a first argument that is no command.
func unknownCommand(app *cli.App, name string) error {
	switch advice := adviseOnPgnExtract(name); {
	case advice != "":
		return usagef("the command comes before the flags%s", advice)
	case strings.HasPrefix(name, "-") && name != "-":
		return usagef("the command comes before the flags, as in pgntool clean %s; pgntool --help lists the commands", name)
	case strings.ContainsAny(name, `./\`) || name == "-":
		return usagef("a command comes before the file, as in pgntool validate %s; pgntool --help lists the commands", name)
	}
	for meant, words := range otherNames {
		if slices.Contains(words, strings.ToLower(name)) {
			return usagef("unknown command %q; did you mean pgntool %s?", name, meant)
		}
	}
	names := commandNames(app, func(*cli.Command) bool { return true })
	if suggestion := suggest.Nearest(name, names); suggestion != "" {
		return usagef("unknown command %q%s", name, suggestion)
	}
	return usagef("unknown command %q: start with one of %s", name, strings.Join(names, ", "))
}

// adviseOnFlag is a clause that says what to write for a flag that a command lacks, or "".
func adviseOnFlag(app *cli.App, command *cli.Command, unknown manual.UnknownFlagError) string {
	name := unknown.Name()
	hasFlag := func(c *cli.Command) bool { return slices.Contains(manual.FlagNames(c), "--"+name) }
	if owners := commandNames(app, hasFlag); len(owners) > 0 {
		return "; it is a flag of " + strings.Join(owners, ", ")
	}
	if advice := adviseOnPgnExtract(string(unknown)); advice != "" {
		return advice
	}
	flags := manual.FlagNames(command)
	fieldName := strings.ReplaceAll(name, "-", "_")
	if slices.Contains(flags, "--where") && slices.Contains(field.Names(field.Keys()), fieldName) {
		return "; " + fieldName + " is a field, by which --where selects games"
	}
	return suggest.Nearest("--"+name, flags)
}

// adviseOnPgnExtract passes over a word after one dash, such as -playr, which is rather a slip than a flag with its value.
func adviseOnPgnExtract(typed string) string {
	word, isFlag := strings.CutPrefix(typed, "-")
	isSlip := len(word) > 2 && word[0] != '-' && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz-") == ""
	if !isFlag || isSlip {
		return ""
	}
	return pgnextract.Advise(typed)
}

func commandNames(app *cli.App, counts func(*cli.Command) bool) (names []string) {
	for _, command := range app.VisibleCommands() {
		if counts(command) {
			names = append(names, command.Name)
		}
	}
	return names
}
