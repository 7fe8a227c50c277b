package main

import (
	"errors"
	"io"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
)

// parseSelection takes the flags that choose games.
func (r *pass) parseSelection() error {
	r.job.Fields = field.Settings{Book: r.book, Seed: uint64(r.Int64("seed"))}
	s := &query.Selection{Fields: &r.job.Fields, Language: r.job.Options.Replay.Language, Limit: r.Int64("limit")}
	r.job.Selection = s
	switch {
	case r.Bool("dedupe") && r.Bool("dedupe-moves"):
		return usagef("give --dedupe or --dedupe-moves, not both")
	case r.Bool("dedupe"):
		s.Dedupe = query.SameGame
	case r.Bool("dedupe-moves"):
		s.Dedupe = query.SameMoves
	case r.IsSet("duplicates") && r.Command.Name != "combine":
		return usagef("--duplicates needs --dedupe or --dedupe-moves")
	}
	for _, criterion := range query.Criteria {
		if err := s.Add(criterion, r.StringSlice(criterion.Flag)); err != nil {
			return usage(err)
		}
	}
	for _, value := range r.StringSlice("where") {
		if err := r.readQuery("where", value, s.Where); err != nil {
			return err
		}
	}
	for _, notice := range s.Notices {
		r.console.WarnLines(notice)
	}
	return nil
}

// readQuery gives parse a flag's value, or the text of the file that it names after an @.
func (r *pass) readQuery(flag, value string, parse func(text string) error) error {
	path, isFile := strings.CutPrefix(value, "@")
	var err error
	switch {
	case !isFile:
		err = parse(value)
	case path == "" || path == textfile.Stdin:
		err = errors.New("write a file's name after the @")
	default:
		r.sideInputs = append(r.sideInputs, path)
		err = textfile.Read(path, func(file io.Reader) error {
			text, err := io.ReadAll(io.LimitReader(file, query.MaxSize+1))
			if err != nil {
				return err
			}
			return parse(string(text))
		})
	}
	if err != nil {
		return usagef("--%s: %w", flag, err)
	}
	return nil
}
