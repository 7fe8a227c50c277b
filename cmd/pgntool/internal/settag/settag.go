// Package settag gives the tags of --set-tag to games that are written. Whoever writes a tag escapes it.
package settag

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/query"
	"github.com/pgntool/pgntool/pgn"
)

// Tag is a tag to set.
type Tag struct {
	Name string
	*query.Template
}

// Tags is all that a run sets.
type Tags []Tag

// Parse reads the values of the flag, each of which is NAME=TEXT.
func Parse(values []string, settings *field.Settings) (tags Tags, err error) {
	for _, value := range values {
		name, text, found := strings.Cut(value, "=")
		if !found {
			return nil, errors.New("write NAME=TEXT, as in 'Event=Club {year}'")
		}
		if name, err = field.EditableTag(strings.TrimSpace(name)); err != nil {
			return nil, err
		}
		if strings.ContainsFunc(name, isNotInName) {
			return nil, fmt.Errorf("%q is no name for a tag: PGN allows only A to Z, digits and _", name)
		}
		if tags.Has(name) {
			return nil, fmt.Errorf("the tag %s is set twice", name)
		}
		template, err := query.ParseTemplate(text, query.Scope{Settings: settings})
		if err != nil {
			return nil, fmt.Errorf("in %s, %w", name, err)
		}
		tags = append(tags, Tag{name, template})
	}
	return tags, nil
}

func isNotInName(c rune) bool {
	return c > unicode.MaxASCII || c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c)
}

// Has reports whether the tag of a name is set.
func (tags Tags) Has(name string) bool {
	return slices.ContainsFunc(tags, func(t Tag) bool { return t.Name == name })
}

// Setter sets the tags of one goroutine's games. It fills in all templates
// before it sets any, so that each sees the game as it came.
type Setter []setting

type setting struct {
	name  string
	fill  query.Filler
	value []byte
}

// NewSetter is called once for each goroutine.
func (tags Tags) NewSetter() (s Setter) {
	for _, t := range tags {
		s = append(s, setting{name: t.Name, fill: t.Compile(nil)})
	}
	return s
}

// Fill works out the values for a row's game.
func (s Setter) Fill(r *field.Row) {
	for i := range s {
		s[i].value = s[i].fill(s[i].value[:0], r)
	}
}

// Apply gives a game the values of the last Fill.
func (s Setter) Apply(g *pgn.Game) {
	for i := range s {
		g.SetTag(s[i].name, s[i].value)
	}
}
