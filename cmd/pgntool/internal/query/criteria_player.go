package query

import (
	"errors"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// soughtPlayers is the names of one flag, and the sides on which they are sought.
type soughtPlayers struct {
	selection *Selection
	sides     []rules.Color
	names     []string
	search    *players.Search
}

func playersOn(sides ...rules.Color) gather {
	return func(s *Selection) gatherer { return &soughtPlayers{selection: s, sides: sides} }
}

func (p *soughtPlayers) add(name string) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("give a name")
	}
	p.names = append(p.names, name)
	return nil
}

func (p *soughtPlayers) condition() *node {
	p.search = players.NewSearch(p.names)
	p.selection.players = append(p.selection.players, p)
	p.selection.Fields.NewSeeker = func() func(rules.Color, *replay.Game) bool { return p.selection.NewPlayers().isSought }
	return testNode(field.OnTags, func() test {
		finder := p.search.NewFinder()
		return func(r *field.Row) bool {
			return slices.ContainsFunc(p.sides, func(side rules.Color) bool { return finder.Finds(r.Game.Tag(playerTags[side])) })
		}
	})
}
