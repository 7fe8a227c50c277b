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

// Call is a command's arguments in the form that the library needs.
type Call struct {
	// Args has the flags before the files, each as --long=value. The library
	// stops reading flags at the first file, and refuses -o with --output.
	Args []string
	// Flags is those that were given or have a default. The library's time grows with
	// the square of the flags that it knows, and it gives the zero value for any other.
	Flags []cli.Flag
}

// Arrange checks a command's arguments, and puts them in order.
func Arrange(command *cli.Command, args []string) (Call, error) {
	flags := flagsOf(command)
	given := map[string]bool{}
	var call Call
	var files []string
	for len(args) > 0 {
		switch arg := args[0]; {
		case arg == "--":
			files = append(files, args[1:]...)
			args = nil
		case arg == "-h" || arg == "--help" || arg == "-help":
			return Call{}, ErrHelp
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			files = append(files, arg)
			args = args[1:]
		default:
			name, value, used, err := readFlag(flags, args)
			if err != nil {
				return Call{}, err
			}
			given[name] = true
			call.Args = append(call.Args, "--"+name+"="+value)
			args = args[used:]
		}
	}
	call.Args = slices.Concat(call.Args, []string{"--"}, files)
	for i, f := range flags {
		if given[f.long] || f.hasDefault {
			call.Flags = append(call.Flags, command.Flags[i])
		}
	}
	return call, nil
}

// readFlag reads the flag that the arguments start with, and says how many of them it used.
func readFlag(flags []flag, args []string) (name, value string, used int, err error) {
	f, value, hasValue, err := findFlag(flags, args[0])
	used = 1
	switch {
	case err != nil:
		return "", "", 0, err
	case hasValue:
	case f.value == "":
		value = "true"
	case len(args) == 1:
		return "", "", 0, fmt.Errorf("%s needs a value: %s", args[0], f)
	default:
		value = args[1]
		used = 2
	}
	if f.whole {
		n, err := strconv.ParseInt(value, 10, 64)
		if err != nil || n < 0 {
			return "", "", 0, fmt.Errorf("--%s %q: give a whole number, 0 or more", f.long, value)
		}
		value = strconv.FormatInt(n, 10) // the library would take 010 for octal
	}
	return f.long, value, used, nil
}

func findFlag(flags []flag, arg string) (f flag, value string, hasValue bool, err error) {
	name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
	for _, f := range flags {
		if name == f.long || name != "" && name == f.short {
			return f, value, hasValue, nil
		}
	}
	var names []string
	for _, f := range flags {
		// As in -j4. A mistyped -outptu must not become a file's name.
		rest, found := strings.CutPrefix(arg, "-"+f.short)
		if found && f.short != "" && f.value != "" && (f.whole || strings.Contains(rest, ".")) {
			return f, rest, true, nil
		}
		names = append(names, "--"+f.long)
	}
	typed, _, _ := strings.Cut(arg, "=")
	return f, "", false, fmt.Errorf("unknown flag %s%s", typed, suggest.Nearest("--"+name, names))
}
