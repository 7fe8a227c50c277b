package query

import (
	"errors"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/fold"
)

// player is a name that is sought in some tags.
type player struct {
	name *fold.Name
	tags []string
}

func named(tags ...string) parseValue {
	return func(value string, s *Selection) (*node, error) {
		name := fold.NewName(value)
		if name == nil {
			return nil, errors.New("give a name, or a part of one")
		}
		s.players = append(s.players, player{name, tags})
		return testNode(field.OnTags, func() test {
			var finder fold.Finder
			return func(r *field.Row) bool {
				return slices.ContainsFunc(tags, func(tag string) bool { return finder.Finds(name, r.Game.Tag(tag)) })
			}
		}), nil
	}
}
