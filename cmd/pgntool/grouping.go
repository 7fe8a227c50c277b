package main

import (
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/rules"
)

// grouping is the keys of --split-by.
type grouping struct {
	names []string
	keys  []*field.Field // nil for the colour
}

func (r *pass) parseGrouping() (g grouping, err error) {
	for _, name := range names(r.Context, "split-by") {
		if !strings.HasPrefix(name, field.TagPrefix) {
			name = strings.Replace(strings.ToLower(name), "color", "colour", 1)
		}
		var key *field.Field
		if name != "colour" {
			key, err = field.Key(name)
		}
		switch {
		case err != nil:
			return g, usagef("--split-by: %w", err)
		case name == "colour" && !r.IsSet("player"):
			return g, usagef("--split-by colour needs --player NAME, whose colour it is")
		case slices.Contains(g.names, name):
			continue
		}
		g.names = append(g.names, name)
		g.keys = append(g.keys, key)
	}
	return g, nil
}

// newAppender makes a function, for the job's newest worker, that appends the name of its game's group.
func (g grouping) newAppender(j *job.Job) func(dst []byte) []byte {
	row, sought := j.Row(), j.Selection.NewPlayers()
	return func(dst []byte) []byte {
		for i, key := range g.keys {
			if i > 0 {
				dst = append(dst, " / "...)
			}
			switch {
			case key != nil:
				dst = key.AppendLabel(dst, row)
			case sought.Plays(rules.White, row.Game):
				dst = append(dst, "white"...)
			default:
				dst = append(dst, "black"...)
			}
		}
		return dst
	}
}
