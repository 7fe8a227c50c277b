package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/clean"
)

func (p *program) cleanCommand() *cli.Command {
	return &cli.Command{
		Usage:     "select, repair and sort games, and write them as PGN or as a pack",
		UsageText: "pgntool clean [flags] [FILE...]",
		Description: `Writes the legal games in the PGN standard's export format, with English piece
letters. Use it also to search for games, to sort them and to drop duplicates.

Examples:
pgntool clean twic.zip -o clean.pgn --rejects bad.pgn
pgntool clean dump.pgn.zst --speed rapid --strip clocks --dedupe -o rapid.pgnb
pgntool clean games/ --where "any(promotion = 'N')" --sort date -o knights.pgn`,
		Flags:  withReading([]cli.Flag{gameFormatFlag()}, cleanFlags(), outputFlags()),
		Action: p.reading(runClean),
	}
}

func runClean(r *pass) error {
	options, err := r.cleanOptions(r.String("output"))
	if err != nil {
		return err
	}
	out, err := r.openCleaned(options)
	if err != nil {
		return err
	}
	plan := clean.Plan{Options: options}
	return plan.Run(r.ctx, &r.job, clean.To(out))
}
