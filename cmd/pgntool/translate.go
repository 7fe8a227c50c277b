package main

import (
	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/translate"
)

func (p *program) translateCommand() *cli.Command {
	return &cli.Command{
		Usage:     "change the language of the moves, and nothing else",
		UsageText: "pgntool translate [--from LANG] [--to LANG] [flags] [FILE...]",
		Description: `Replays each game and swaps the piece letters of its moves. The descriptive
notation of old books becomes algebraic. Every other byte stays as it is. Bad
games are left out, and the exit code is then 1.

Examples:
pgntool translate bulletin.pgn -o english.pgn
pgntool translate --to de --comments games.pgn
echo '1. P-K4 P-K4 2. Kt-KB3 Kt-QB3 *' | pgntool translate`,
		Flags: withReading([]cli.Flag{
			own.text("to", "write the piece letters of `LANG`: en (the default), fr, de, es, ru, 25 more languages, or figurine"),
			own.toggle("comments", "also translate moves that comments quote"),
			setTagFlag(own),
		}, outputFlags()),
		Action: p.reading(runTranslate),
	}
}

func runTranslate(r *pass) error {
	to, err := r.language()
	if err != nil {
		return err
	}
	if r.Bool("lines") && r.Bool("comments") {
		return usagef("--comments works on a game's text, which a line lacks: pipe pgntool translate --comments into pgntool translate --lines")
	}
	tags, err := r.tagsToSet()
	if err != nil {
		return err
	}
	out, err := r.openPGN()
	if err != nil {
		return err
	}
	r.failsOnGame = true
	return translate.Run(r.ctx, &r.job, out, translate.Options{To: to, Comments: r.Bool("comments"), SetTags: tags})
}
