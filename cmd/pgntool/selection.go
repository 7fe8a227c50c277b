package main

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/filter"
)

// parseSelection takes the flags that choose games.
func (r *pass) parseSelection() error {
	s := &filter.Selection{Book: r.book, Language: r.job.Options.Replay.Language, Seed: uint64(r.Int64("seed")), Limit: r.Int64("limit")}
	switch {
	case r.Bool("dedupe") && r.Bool("dedupe-moves"):
		return usagef("give --dedupe or --dedupe-moves, not both")
	case r.Bool("dedupe"):
		s.Dedupe = filter.SameGame
	case r.Bool("dedupe-moves"):
		s.Dedupe = filter.SameMoves
	case r.IsSet("duplicates") && r.Command.Name != "combine":
		return usagef("--duplicates needs --dedupe or --dedupe-moves")
	}
	for _, criterion := range filter.Criteria {
		if err := s.Add(criterion, r.StringSlice(criterion.Flag)); err != nil {
			return usage(err)
		}
	}
	r.job.Selection = s
	r.job.Fields = field.Settings{Book: r.book, Seed: s.Seed}
	return nil
}
