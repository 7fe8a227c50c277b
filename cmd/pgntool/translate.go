package main

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

func (p *program) translateCommand() *cli.Command {
	return &cli.Command{
		Name:      "translate",
		Usage:     "change the piece letters and nothing else",
		UsageText: "pgntool translate [--from LANG] [--to LANG] [flags] [FILE...]",
		Description: `Replays each game and swaps the piece letters of its moves. Every other byte
stays. Bad games are left out, with exit 1.

Examples:
pgntool translate bulletin.pgn -o english.pgn
pgntool translate --to de --comments games.pgn`,
		Flags: withReading([]cli.Flag{
			own.text("to", "write `LANG`: en, fr, de, ru, figurine and more (en)"),
			own.toggle("comments", "also translate moves that comments quote"),
		}, outputFlags()),
		Action: p.reading(configureTranslate),
	}
}

func configureTranslate(r *pass) error {
	to, err := r.language()
	if err != nil {
		return err
	}
	translator := replay.NewTranslator(cmp.Or(to, pgn.Languages()[0]), r.Bool("comments"))
	// A game that was mended on request no longer matches its text, so it is written afresh.
	mended := func(d replay.Diagnostic) bool {
		return d.Kind == pgn.Salvaged || d.Kind == pgn.ResultConflict && r.job.Replay.FixResults
	}
	r.job.KeepGaps, r.failsOnGame = true, true
	r.eachWorker(func() func([]byte, *replay.Game) []byte {
		return func(dst []byte, g *replay.Game) []byte {
			if !slices.ContainsFunc(g.Diagnostics, mended) {
				return translator.Append(dst, g)
			}
			dst = pgn.Format{Language: to}.Append(dst, &g.Game)
			return dst[:len(dst)-len("\n\n")]
		}
	})
	return nil
}
