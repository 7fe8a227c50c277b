package main

import (
	"fmt"
	"io"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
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
	} else if len(text) > largestTable {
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
