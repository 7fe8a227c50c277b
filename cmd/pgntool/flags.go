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

	levelUsage = "compression level `N`: 1-9 for gzip and bzip2; 1-22 for zstd, which has four real ones"
	quietUsage = "no progress, diagnostics or summary"
)

func outputFlags() []cli.Flag {
	const g group = "Output"
	return []cli.Flag{
		g.text("output", "write to `FILE`; .zst, .gz, .bz2 and .xz compress", "o"),
		g.number("level", levelUsage, 0),
		g.toggle("quiet", quietUsage, "q"),
	}
}

// withReading adds the flags of every command that reads games to a command's own.
func withReading(flags ...[]cli.Flag) []cli.Flag {
	const reading, faults, selecting group = "Reading", "Bad games", "Selecting games"
	all := append(slices.Concat(flags...),
		reading.number("jobs", "use `N` workers (all cores)", int64(runtime.GOMAXPROCS(0)), "j"),
		reading.text("from", "piece letters are in `LANG`, such as fr or de (auto)"),
		reading.text("encoding", "character set `NAME`, such as windows-1250 (detected)"),
		reading.text("book", "opening names from `FILE`, a TSV of eco, name and pgn"),
		reading.text("rename", "first rename players by `FILE`, a TSV of spelling and name"),
		reading.text("shard", "read only part `I/N` of the input, from 1"),
		reading.toggle("allow-truncated", "accept a compressed file that stops early"),
		faults.text("rejects", "keep rejected, mended and salvaged games in `FILE`, as they came"),
		faults.text("report", "write every error and warning to `FILE` as JSON Lines"),
		faults.toggle("warnings", "print warnings as well as errors"),
		faults.toggle("strict", "reject a game that has a warning"),
		faults.toggle("mend", "correct one slip in a game, where only one correction fits"),
		faults.toggle("salvage", "keep the legal part of a bad game"),
		faults.toggle("fix-results", "correct a result that the board rules out"),
		faults.toggle("fail-on-reject", "exit 1 if a game was rejected"),
	)
	all = append(all, selecting.list("where", "a `QUERY` holds, such as \"white_elo > 2500 and any(mate)\"; @FILE reads one"))
	for _, criterion := range query.Criteria {
		all = append(all, selecting.list(criterion.Flag, criterion.Usage))
	}
	return append(all,
		selecting.number("seed", "draw sample number `N` (0)", 0),
		selecting.number("limit", "stop after `N` games have passed", -1),
		selecting.toggle("dedupe", "drop games with the same players, date, round and moves"),
		selecting.toggle("dedupe-moves", "drop games with the same moves"),
		selecting.text("unmatched", "keep the filtered games in `FILE`, as they came"),
		selecting.text("duplicates", "keep the dropped copies in `FILE`"),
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
