package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
	"github.com/pgntool/pgntool/stats"
)

// largestTable has room for millions of names, and stops a game dump that was given by mistake.
const largestTable = 256 << 20

// parseRename reads the file of --rename.
func (r *pass) parseRename() error {
	if !r.IsSet("rename") {
		return nil
	}
	path := r.String("rename")
	if path == "" || path == textfile.Stdin {
		return usagef("--rename needs the name of a file")
	}
	var text []byte
	err := textfile.Read(path, func(file io.Reader) (err error) {
		text, err = io.ReadAll(io.LimitReader(file, largestTable+1))
		return err
	})
	if err != nil {
		return fmt.Errorf("--rename %w", err)
	}
	if len(text) > largestTable {
		return usagef("--rename %s: the table is larger than 256 MiB", path)
	}
	r.job.Renaming, err = players.ReadRenaming(text)
	if err != nil {
		return usagef("--rename %s: %w", path, err)
	}
	r.lastWords = append(r.lastWords, func() {
		for _, remark := range r.job.Renaming.Remarks() {
			r.console.Remark(remark)
		}
	})
	return nil
}

func (r *pass) parseBook() (err error) {
	r.job.Fields.Book, err = readBook(r.Context)
	return err
}

// readBook reads the file of --book. The built-in book is made only once it is needed.
func readBook(c *cli.Context) (func() *stats.Book, error) {
	if !c.IsSet("book") {
		return stats.BuiltInBook, nil
	}
	file, err := os.Open(c.String("book"))
	if err != nil {
		return nil, fmt.Errorf("--book: %w", err)
	}
	defer func() { _ = file.Close() }()
	book, err := stats.ReadBook(textfile.Unicode(file))
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, fmt.Errorf("--book: %w", err)
	}
	if err != nil {
		return nil, usagef("--book %s: %w", c.String("book"), err)
	}
	return func() *stats.Book { return book }, nil
}
