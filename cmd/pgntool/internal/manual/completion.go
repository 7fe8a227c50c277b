package manual

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// Shells maps each shell to the function that writes its completion script.
var Shells = map[string]func(*cli.App) string{"bash": bash, "zsh": zsh, "fish": fish}

func bash(app *cli.App) string {
	var commands, cases []string
	for _, command := range app.VisibleCommands() {
		names := []string{"--help"}
		for _, f := range flagsOf(command) {
			names = append(names, "--"+f.long)
		}
		commands = append(commands, command.Name)
		cases = append(cases, fmt.Sprintf("      %s) words='%s' ;;\n", command.Name, strings.Join(names, " ")))
	}
	return fmt.Sprintf(`_%[1]s() {
  local word=${COMP_WORDS[COMP_CWORD]} words=
  if ((COMP_CWORD == 1)); then
    words='%[2]s'
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
%[3]s    esac
  fi
  COMPREPLY=()
  for words in $(compgen -W "$words" -- "$word"); do COMPREPLY+=("$words"); done
}
complete -o default -F _%[1]s %[1]s
`, app.Name, strings.Join(commands, " "), strings.Join(cases, ""))
}

func zsh(app *cli.App) string {
	quote := strings.NewReplacer("'", `'\''`, "[", `\[`, "]", `\]`, ":", `\:`).Replace
	var commands, cases strings.Builder
	for _, command := range app.VisibleCommands() {
		fmt.Fprintf(&commands, "    '%s:%s'\n", command.Name, quote(command.Usage))
		fmt.Fprintf(&cases, "    %s) _arguments \\\n", command.Name)
		for _, f := range flagsOf(command) {
			value := ""
			if f.value == "FILE" || f.value == "DIR" {
				value = ":" + f.value + ":_files"
			} else if f.value != "" {
				value = ":" + quote(f.value) + ": "
			}
			fmt.Fprintf(&cases, "      '*--%s[%s]%s' \\\n", f.long, quote(f.usage), value)
			if f.short != "" {
				fmt.Fprintf(&cases, "      '-%s[%s]%s' \\\n", f.short, quote(f.usage), value)
			}
		}
		cases.WriteString("      '*:file:_files' ;;\n")
	}
	return fmt.Sprintf(`#compdef %[1]s
_%[1]s() {
  local -a commands=(
%[2]s  )
  if ((CURRENT == 2)); then
    _describe command commands
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
%[3]s  esac
}
if [[ $funcstack[1] == _%[1]s ]]; then _%[1]s "$@"; else compdef _%[1]s %[1]s; fi
`, app.Name, commands.String(), cases.String())
}

func fish(app *cli.App) string {
	quote := strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace
	var b strings.Builder
	for _, command := range app.VisibleCommands() {
		fmt.Fprintf(&b, "complete -c %s -n __fish_use_subcommand -f -a %s -d '%s'\n", app.Name, command.Name, quote(command.Usage))
		for _, f := range flagsOf(command) {
			fmt.Fprintf(&b, "complete -c %s -n '__fish_seen_subcommand_from %s' -l %s", app.Name, command.Name, f.long)
			if f.short != "" {
				b.WriteString(" -s " + f.short)
			}
			if f.value != "" {
				b.WriteString(" -r")
			}
			fmt.Fprintf(&b, " -d '%s'\n", quote(f.usage))
		}
	}
	return b.String()
}
