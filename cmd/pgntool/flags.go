package main

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
)

// group makes the flags under one heading of the help.
type group string

func (g group) text(name, usage string, short ...string) cli.Flag {
	return &cli.StringFlag{Name: name, Aliases: short, Usage: usage, Category: string(g)}
}

func (g group) list(name, usage string) cli.Flag {
	return &cli.StringSliceFlag{Name: name, Usage: usage, Category: string(g), KeepSpace: true}
}

func (g group) number(name, usage string, value int64, short ...string) cli.Flag {
	return &cli.Int64Flag{Name: name, Aliases: short, Usage: usage, Value: value, Category: string(g)}
}

func (g group) toggle(name, usage string, short ...string) cli.Flag {
	return &cli.BoolFlag{Name: name, Aliases: short, Usage: usage, Category: string(g)}
}

const (
	own group = "Flags"

	levelUsage = "compress at level `N`: 1-9 for gzip and bzip2, 1-22 for zstd"
	quietUsage = "print no messages, except how many games were rejected or inputs not read"
)

func outputFlags() []cli.Flag {
	const g group = "Output"
	return []cli.Flag{
		g.text("output", "write to `FILE`, compressed if its name ends in .zst, .gz, .bz2 or .xz", "o"),
		g.number("level", levelUsage, 0),
		g.toggle("quiet", quietUsage, "q"),
	}
}

// withReading adds the flags of every command that reads games to a command's own.
func withReading(flags ...[]cli.Flag) []cli.Flag {
	const reading, faults, selecting group = "Reading", "Bad games", "Selecting games"
	all := append(slices.Concat(flags...),
		reading.number("jobs", "use `N` workers (default: one for each core)", int64(runtime.GOMAXPROCS(0)), "j"),
		reading.text("from", "read the piece letters of `LANG`, such as fr or de (default: detected for each game)"),
		reading.text("encoding", "read the character set `NAME`, such as windows-1250 (default: detected)"),
		reading.text("book", "take opening names from `FILE`, a TSV with the columns eco, name and pgn"),
		reading.text("rename", "rename players as `FILE` says, a TSV with the columns spelling and name"),
		reading.text("shard", "read only part `I/N` of the input, such as 1/8 for the first of eight"),
		reading.toggle("allow-truncated", "accept a compressed file that stops early"),
		faults.text("rejects", "copy rejected, mended and salvaged games to `FILE`, unchanged"),
		faults.text("report", "write every error and warning to `FILE` as JSON Lines"),
		faults.toggle("warnings", "print warnings as well as errors"),
		faults.toggle("strict", "reject a game that has a warning"),
		faults.toggle("mend", "correct one mistyped move in a game, if only one correction fits"),
		faults.toggle("salvage", "keep the legal part of a bad game"),
		faults.toggle("fix-results", "correct a result that the board rules out"),
		faults.toggle("fail-on-reject", "exit with 1 if a game was rejected"),
	)
	all = append(all, selecting.list("where", "`QUERY` holds, such as \"white_elo > 2500 and any(mate)\"; pgntool fields lists the names, and @FILE reads the query from a file"))
	for _, criterion := range query.Criteria {
		all = append(all, selecting.list(criterion.Flag, criterion.Usage))
	}
	return append(all,
		selecting.number("seed", "draw another --sample for each number `N` (default: 0)", 0),
		selecting.number("limit", "stop when `N` games have been kept", -1),
		selecting.toggle("dedupe", "keep only the first of the games with the same players, date, round and moves"),
		selecting.toggle("dedupe-moves", "keep only the first of the games with the same moves"),
		selecting.text("unmatched", "copy the games that were not selected to `FILE`, unchanged"),
		selecting.text("duplicates", "copy the duplicates that were dropped to `FILE`"),
	)
}

// names is the words of a flag that may be repeated and takes commas.
func names(c *cli.Context, flag string) []string {
	return strings.FieldsFunc(strings.Join(c.StringSlice(flag), ","), func(r rune) bool { return r == ',' || r == ' ' })
}

// choice is a flag's value, which must be one of choices. The first is the default.
func choice(c *cli.Context, flag string, choices ...string) (string, error) {
	value := strings.ToLower(c.String(flag))
	if !c.IsSet(flag) {
		return choices[0], nil
	} else if !slices.Contains(choices, value) {
		return "", usagef("--%s %q: use one of %s", flag, c.String(flag), strings.Join(slices.DeleteFunc(slices.Clone(choices), func(s string) bool { return s == "" }), ", "))
	}
	return value, nil
}

// format is --format, or else what the output's name asks for, or else the first of formats.
func format(c *cli.Context, formats []string, byEnding map[string]string) (string, error) {
	ending := output.Ending(c.String("output"))
	if alias, ok := byEnding[ending]; ok {
		ending = alias
	}
	if !c.IsSet("format") && slices.Contains(formats, ending) {
		return ending, nil
	}
	name, err := choice(c, "format", formats...)
	if err != nil {
		return "", err
	}
	err = output.CheckName(c.String("output"), name)
	if err != nil && c.IsSet("format") && output.IsText(name) && output.IsText(ending) {
		// Scripts rely on --format to win, and any editor shows what such a file holds.
		_, _ = fmt.Fprintf(c.App.ErrWriter, "pgntool: warning: the name says %s, but --format writes %s\n", ending, name)
		return name, nil
	}
	return name, usage(err)
}
