package manual

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/suggest"
)

// ErrHelp says that the arguments ask for the command's help.
var ErrHelp = errors.New("help is asked for")

// Arrange puts a command's flags before its files, each as --long=value. The
// library stops reading flags at the first file, and refuses -o with --output.
func Arrange(command *cli.Command, args []string) ([]string, error) {
	flags := flagsOf(command)
	var arranged, files []string
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		switch {
		case arg == "--":
			files, args = append(files, args...), nil
		case arg == "-h" || arg == "--help" || arg == "-help":
			return nil, ErrHelp
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			files = append(files, arg)
		default:
			f, value, hasValue, err := findFlag(flags, arg)
			if err != nil {
				return nil, err
			}
			if f.value == "" && !hasValue {
				value = "true"
			} else if !hasValue {
				if len(args) == 0 {
					return nil, fmt.Errorf("%s needs a value: %s", arg, f)
				}
				value, args = args[0], args[1:]
			}
			if f.whole {
				n, err := strconv.ParseInt(value, 10, 64)
				if err != nil || n < 0 {
					return nil, fmt.Errorf("--%s %q: give a whole number, 0 or more", f.long, value)
				}
				value = strconv.FormatInt(n, 10) // the library would take 010 for octal
			}
			arranged = append(arranged, "--"+f.long+"="+value)
		}
	}
	return slices.Concat(arranged, []string{"--"}, files), nil
}

func findFlag(flags []flag, arg string) (f flag, value string, hasValue bool, err error) {
	name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
	var names []string
	for _, f := range flags {
		if name == f.long || name != "" && name == f.short {
			return f, value, hasValue, nil
		}
		names = append(names, "--"+f.long)
	}
	for _, f := range flags {
		// As in -j4. A mistyped -outptu must not become a file's name.
		if rest, found := strings.CutPrefix(arg, "-"+f.short); found && f.short != "" && f.value != "" && (f.whole || strings.Contains(rest, ".")) {
			return f, rest, true, nil
		}
	}
	typed, _, _ := strings.Cut(arg, "=")
	return f, "", false, fmt.Errorf("unknown flag %s%s", typed, suggest.Nearest("--"+name, names))
}
