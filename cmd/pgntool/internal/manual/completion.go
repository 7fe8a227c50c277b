package manual

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// Words gives the words that a command's flag takes, with commas between, or nil.
type Words func(command, flag string) []string

// Shells maps each shell to the function that writes its completion script.
var Shells = map[string]func(*cli.App, Words) string{"bash": bash, "zsh": zsh, "fish": fish}

func bash(app *cli.App, wordsOf Words) string {
	var commands, cases, valueCases []string
	for _, command := range app.VisibleCommands() {
		names := append([]string{"--help"}, FlagNames(command)...)
		for _, f := range flagsOf(command) {
			if words := wordsOf(command.Name, f.long); words != nil {
				valueCases = append(valueCases, fmt.Sprintf("    '%s --%s') words='%s' ;;\n", command.Name, f.long, strings.Join(words, " ")))
			}
		}
		commands = append(commands, command.Name)
		cases = append(cases, fmt.Sprintf("      %s) words='%s' ;;\n", command.Name, strings.Join(names, " ")))
	}
	return fmt.Sprintf(`_%[1]s() {
  local word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]} words= typed=
  [[ $word == = ]] && word=
  [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}
  case "${COMP_WORDS[1]} $flag" in
%[4]s  esac
  if [[ $words ]]; then
    typed=${word%%"${word##*[,-]}"}
  elif ((COMP_CWORD == 1)); then
    words='%[2]s'
  elif [[ $word == -* ]]; then
    case ${COMP_WORDS[1]} in
%[3]s    esac
  fi
  COMPREPLY=()
  for words in $(compgen -W "$words" -- "${word#"$typed"}"); do COMPREPLY+=("$typed$words"); done
}
complete -o default -F _%[1]s %[1]s
`, app.Name, strings.Join(commands, " "), strings.Join(cases, ""), strings.Join(valueCases, ""))
}

func zsh(app *cli.App, wordsOf Words) string {
	quote := strings.NewReplacer("'", `'\''`, "[", `\[`, "]", `\]`, ":", `\:`).Replace
	var commands, cases strings.Builder
	for _, command := range app.VisibleCommands() {
		fmt.Fprintf(&commands, "    '%s:%s'\n", command.Name, quote(command.Usage))
		fmt.Fprintf(&cases, "    %s) _arguments \\\n", command.Name)
		for _, f := range flagsOf(command) {
			value := ""
			if words := wordsOf(command.Name, f.long); words != nil {
				value = fmt.Sprintf(`:%s:{compset -P "*[,-]"; compadd -- %s}`, f.value, strings.Join(words, " "))
			} else if f.value == "FILE" || f.value == "DIR" {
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

func fish(app *cli.App, wordsOf Words) string {
	quote := strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace
	var b strings.Builder
	for _, command := range app.VisibleCommands() {
		fmt.Fprintf(&b, "complete -c %s -n __fish_use_subcommand -f -a %s -d '%s'\n", app.Name, command.Name, quote(command.Usage))
		for _, f := range flagsOf(command) {
			fmt.Fprintf(&b, "complete -c %s -n '__fish_seen_subcommand_from %s' -l %s", app.Name, command.Name, f.long)
			if f.short != "" {
				b.WriteString(" -s " + f.short)
			}
			if words := wordsOf(command.Name, f.long); words != nil {
				fmt.Fprintf(&b, ` -x -a '(string replace -ra "^--[^=]*=|[^,-]*\$" "" -- (commandline -ct)){%s}'`, strings.Join(words, ","))
			} else if f.value != "" {
				b.WriteString(" -r")
			}
			fmt.Fprintf(&b, " -d '%s'\n", quote(f.usage))
		}
	}
	return b.String()
}
