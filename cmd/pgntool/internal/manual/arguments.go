package manual

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"
)

// ErrHelp says that the arguments ask for the command's help.
var ErrHelp = errors.New("help is asked for")

// UnknownFlagError is a flag that the command lacks, as it was typed.
type UnknownFlagError string

func (e UnknownFlagError) Error() string { return "unknown flag " + string(e) }

// Name is the flag without its dashes.
func (e UnknownFlagError) Name() string { return strings.TrimLeft(string(e), "-") }

// Call is a command's arguments in the form that the library needs.
type Call struct {
	// Args has the flags before the files, each as --long=value. The library
	// stops reading flags at the first file, and refuses -o with --output.
	Args []string
	// Flags is those that were given or have a default. The library's time grows with
	// the square of the flags that it knows, and it gives the zero value for any other.
	Flags []cli.Flag
	// Overridden names the flags that take one value, and were given different ones.
	Overridden []string
}

// Arrange checks a command's arguments, and puts them in order.
func Arrange(command *cli.Command, args []string) (Call, error) {
	flags := flagsOf(command)
	given := map[string][]string{}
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
			given[name] = append(given[name], value)
			call.Args = append(call.Args, "--"+name+"="+value)
			args = args[used:]
		}
	}
	call.Args = slices.Concat(call.Args, []string{"--"}, files)
	for i, f := range flags {
		values := slices.Compact(given[f.long])
		if len(values) > 0 || f.hasDefault {
			call.Flags = append(call.Flags, command.Flags[i])
		}
		if len(values) > 1 && f.value != "" && !f.isList {
			call.Overridden = append(call.Overridden, f.long)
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
	case hasValue: // it is attached to the flag
	case f.value == "":
		value = "true"
	case len(args) == 1:
		return "", "", 0, fmt.Errorf("%s needs a value: %s", args[0], f)
	default:
		value = args[1]
		used = 2
	}
	value, err = f.checked(value)
	return f.long, value, used, err
}

// checked is a value in the form that the library reads as the user meant it.
func (f flag) checked(value string) (string, error) {
	if _, err := strconv.ParseBool(value); f.value == "" && err != nil {
		return "", fmt.Errorf("--%s takes no value", f.long)
	}
	if !f.whole {
		return value, nil
	}
	n, err := strconv.ParseInt(value, 10, 64)
	if err != nil || n < 0 {
		return "", fmt.Errorf("--%s %q: give a whole number, 0 or more", f.long, value)
	}
	return strconv.FormatInt(n, 10), nil // the library would take 010 for octal
}

func findFlag(flags []flag, arg string) (f flag, value string, hasValue bool, err error) {
	typed, value, hasValue := strings.Cut(arg, "=")
	name := strings.TrimLeft(typed, "-")
	for _, f := range flags {
		if name == f.long || name != "" && name == f.short {
			return f, value, hasValue, nil
		}
	}
	for _, f := range flags {
		// As in -j4. A mistyped -outptu must not become a file's name.
		rest, found := strings.CutPrefix(arg, "-"+f.short)
		if found && f.short != "" && f.value != "" && (f.whole || strings.Contains(rest, ".")) {
			return f, rest, true, nil
		}
	}
	return f, "", false, UnknownFlagError(typed)
}
