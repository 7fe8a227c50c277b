package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/textfile"
)

func selectingFlags() []cli.Flag {
	const g group = "Selecting games"
	flags := []cli.Flag{
		g.list("where", "`QUERY` holds, such as \"white_elo > 2500 and any(mate)\"; pgntool fields lists the names, and @FILE reads the query from a file. The flags --variant to --sample take @FILE too, with one value a line"),
	}
	for _, criterion := range query.Criteria {
		flags = append(flags, g.list(criterion.Flag, criterion.Usage))
	}
	return append(flags,
		g.number("seed", "draw another --sample for each number `N` (default: 0)", 0),
		g.number("limit", "stop when `N` games have been kept", -1),
		g.toggle("dedupe", "keep only the first game with the same players, date, round and moves"),
		g.toggle("dedupe-moves", "keep only the first game with the same moves"),
		g.text("unmatched", "copy the unselected games to `FILE`, unchanged"),
		g.text("duplicates", "copy the dropped duplicates to `FILE`"),
	)
}

// parseSelection takes the flags that choose games.
func (r *pass) parseSelection() error {
	r.job.Fields.Seed = uint64(r.Int64("seed"))
	s := &query.Selection{Fields: &r.job.Fields, Language: r.job.Options.Replay.Language, Limit: r.Int64("limit")}
	r.job.Selection = s
	switch {
	case r.Bool("dedupe") && r.Bool("dedupe-moves"):
		return usagef("give --dedupe or --dedupe-moves, not both")
	case r.Bool("dedupe"):
		s.Dedupe = query.SameGame
	case r.Bool("dedupe-moves"):
		s.Dedupe = query.SameMoves
	}
	for _, criterion := range query.Criteria {
		values, err := r.listedValues(criterion.Flag)
		if err != nil {
			return err
		}
		if err := s.Add(criterion, values); err != nil {
			return usage(err)
		}
	}
	for _, value := range r.StringSlice("where") {
		text, label, err := r.queryText("where", value)
		if err != nil {
			return err
		}
		if err := s.Where(text); err != nil {
			return usagef("%s: %w", label, err)
		}
	}
	for _, notice := range s.Notices {
		r.console.WarnLines(notice)
	}
	return nil
}

// fileAfterAt is the file that a flag's value names after an @, or "" if it names none.
func (r *pass) fileAfterAt(flag, value string) (string, error) {
	path, isFile := strings.CutPrefix(value, "@")
	if !isFile {
		return "", nil
	}
	if path == "" || path == textfile.Stdin {
		return "", usagef("--%s: write a file's name after the @", flag)
	}
	r.sideInputs = append(r.sideInputs, path)
	return path, nil
}

// listedValues is a flag's values, with the lines of each file that it names.
func (r *pass) listedValues(flag string) (values []query.Value, err error) {
	for _, value := range r.StringSlice(flag) {
		path, err := r.fileAfterAt(flag, value)
		if err != nil {
			return nil, err
		}
		if path == "" {
			values = append(values, query.Value{Text: value})
			continue
		}
		err = textfile.ReadList(path, func(text string, line int) { values = append(values, query.Value{Text: text, File: path, Line: line}) })
		if err != nil {
			return nil, usagef("--%s: %w", flag, err)
		}
	}
	return values, nil
}

// queryText is a flag's value, or the text of the file that it names. The label starts a message about that text.
func (r *pass) queryText(flag, value string) (text, label string, err error) {
	path, err := r.fileAfterAt(flag, value)
	if path == "" {
		return value, "--" + flag, err
	}
	content, err := textfile.ReadUpTo(path, query.MaxSize+1)
	if err != nil {
		return "", "", usagef("--%s: %w", flag, err)
	}
	return string(content), "--" + flag + ": " + path, nil
}
