package main

import (
	"bytes"
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/console"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
	"github.com/pgntool/pgntool/stats"
)

const bookUsage = "take opening names from `FILE`, a TSV with the columns eco, name and pgn, or a PGN such as eco.pgn"

// largestTable has room for millions of names, and stops a game dump that was given by mistake.
const largestTable = 256 << 20

// readTable gives parse the text of the file that a flag names, in UTF-8. A fault in that text is a usage error.
func readTable[T any](c *cli.Context, messages *console.Console, flag string, parse func(text []byte) (T, error)) (table T, err error) {
	path := c.String(flag)
	if path == "" || path == textfile.Stdin {
		return table, usagef("--%s needs the name of a file", flag)
	}
	text, err := textfile.ReadUpTo(path, largestTable+1)
	if err != nil {
		return table, fmt.Errorf("--%s %w", flag, err)
	}
	if len(text) > largestTable {
		return table, usagef("--%s %s: the table is larger than 256 MiB", flag, path)
	}
	encoding, err := parseEncoding(c)
	if err != nil {
		return table, err
	}
	text, isUnclear, err := encoding.Decode(text)
	if err == nil {
		table, err = parse(text)
	}
	if err != nil {
		return table, usagef("--%s %s: %w", flag, path, err)
	}
	if isUnclear {
		messages.WarnOfCharset(path)
	}
	return table, nil
}

func (r *pass) parseRename() (err error) {
	if !r.IsSet("rename") {
		return nil
	}
	r.job.Renaming, err = readTable(r.Context, &r.console, "rename", players.ReadRenaming)
	r.afterSummary(func() {
		for _, remark := range r.job.Renaming.Remarks() {
			r.console.Remark(remark)
		}
	})
	return err
}

func (r *pass) parseBook() (err error) {
	r.job.Fields.Book, err = readBook(r.Context, &r.console)
	return err
}

// readBook reads the file of --book. The built-in book is made only once it is needed.
func readBook(c *cli.Context, messages *console.Console) (func() *stats.Book, error) {
	if !c.IsSet("book") {
		return stats.BuiltInBook, nil
	}
	book, err := readTable(c, messages, "book", func(text []byte) (*stats.Book, error) { return stats.ReadBook(bytes.NewReader(text)) })
	return func() *stats.Book { return book }, err
}
