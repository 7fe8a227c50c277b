package main

import (
	"cmp"
	"errors"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/output"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/split"
)

func (p *program) splitCommand() *cli.Command {
	return &cli.Command{
		Usage:     "write games into many files, by size, event, year and more",
		UsageText: "pgntool split -o DIR (--games N | --bytes SIZE | --by KEY) [flags] [FILE...]",
		Description: `Writes games as clean does, but into many new files. The files appear together
or not at all, and none is overwritten.

Examples:
pgntool split twic.zip --by Event -o events/
pgntool split dump.pgn.zst --by rating -o ratings/
pgntool split dump.pgn.zst --games 100000 --suffix .pgn.zst -o parts/`,
		Flags: withReading([]cli.Flag{
			own.text("output", "write into the folder `DIR`, new or existing", "o"),
			own.number("games", "put `N` games into each file", 0),
			own.text("bytes", "put at most `SIZE` of text into each file, such as 100M"),
			own.text("by", "write one file for each value of `KEY`: a tag, an expression, or a field such as year, eco or player"),
			own.list("rows", "with --by player, write only the players for whom `CONDITION` holds, such as sought"),
			own.text("suffix", "end the files' names in `TEXT` (default: .pgn); with .zst, .gz, .bz2 or .xz they are compressed"),
			gameFormatFlag(),
			own.number("level", levelUsage, 0),
			own.toggle("quiet", quietUsage, "q"),
		}, cleanFlags()),
		Action: p.reading(runSplit),
	}
}

func runSplit(r *pass) error {
	rule, err := r.splitRule()
	if err != nil {
		return err
	}
	options, err := r.cleanOptions(rule.Suffix)
	if err != nil {
		return err
	}
	if err := r.findInputs(); err != nil {
		return err
	}
	folder, err := r.outputs.CreateFolder(r.String("output"))
	if err != nil {
		return err
	}
	if err := r.prepare(); err != nil {
		return err
	}
	files, err := split.Run(r.ctx, &r.job, folder, rule, options)
	if taken, ok := errors.AsType[output.TakenError](err); ok {
		name, _, info := locate(taken.Path)
		return cmp.Or(r.refuseFound(oldOutput{name, info}), err)
	}
	r.mention("%s in %s", console.Plural(int64(files), "file"), r.String("output"))
	return err
}

func (r *pass) splitRule() (_ *split.Rule, err error) {
	format, err := gameFormat(r.Context, r.String("suffix"))
	if err != nil {
		return nil, err
	}
	rule := &split.Rule{Games: r.Int64("games"), Suffix: "." + format, Level: int(r.Int64("level"))}
	if r.IsSet("suffix") {
		rule.Suffix = r.String("suffix")
	}
	ways := given(r.Context, "games", "bytes", "by")
	switch {
	case output.IsStdout(r.String("output")):
		return nil, usagef("split needs a folder to write into: -o DIR")
	case r.IsSet("shard"):
		return nil, usagef("--shard cannot be used with split, whose files would clash")
	case strings.ContainsAny(rule.Suffix, `/\`):
		return nil, usagef("--suffix %q: give an ending such as .pgn or .pgn.zst", rule.Suffix)
	case len(ways) != 1:
		return nil, usagef("split needs one of --games N, --bytes SIZE and --by KEY")
	case ways[0] != "by" && r.IsSet("rows"):
		return nil, usagef("--rows chooses among the players of --by player")
	case ways[0] == "games" && rule.Games < 1:
		return nil, usagef("--games %d: give 1 or more", rule.Games)
	case ways[0] == "bytes":
		rule.Bytes, err = split.ParseSize(r.String("bytes"))
	case ways[0] == "by":
		err = r.parseSplitKey(rule)
	}
	return rule, usage(cmp.Or(err, output.CheckName(rule.Suffix, format), output.CodecOf(rule.Suffix).CheckLevel(rule.Level)))
}

func (r *pass) parseSplitKey(rule *split.Rule) (err error) {
	rule.Key, err = split.ParseKey(r.String("by"), &r.job.Fields)
	if err != nil {
		return usagef("--by: %w", err)
	}
	r.warnOf("by", rule.Key)
	if r.IsSet("rows") && rule.Key.Compile().Stage != field.OnPlayer {
		return usagef("--rows chooses among the players of --by player; --where chooses among games")
	}
	rule.Players, err = r.chosenPlayers()
	return err
}
