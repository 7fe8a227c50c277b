package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/translate"
)

func (p *program) translateCommand() *cli.Command {
	return &cli.Command{
		Name:      "translate",
		Usage:     "change the piece letters, or old notation, and nothing else",
		UsageText: "pgntool translate [--from LANG] [--to LANG] [flags] [FILE...]",
		Description: `Replays each game and swaps the piece letters of its moves. Every other byte
stays. Bad games are left out, with exit 1.

Examples:
pgntool translate bulletin.pgn -o english.pgn
pgntool translate --to de --comments games.pgn
echo '1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 *' | pgntool translate`,
		Flags: withReading([]cli.Flag{
			own.text("to", "write `LANG`: en, fr, de, ru, figurine and more (en)"),
			own.toggle("comments", "also translate moves that comments quote"),
		}, outputFlags()),
		Action: p.reading(runTranslate),
	}
}

func runTranslate(r *pass) error {
	to, err := r.language()
	if err != nil {
		return err
	}
	out, err := r.openForGames()
	if err != nil {
		return err
	}
	r.failsOnGame = true
	return translate.Run(r.ctx, &r.job, out, translate.Options{To: to, Comments: r.Bool("comments")})
}
