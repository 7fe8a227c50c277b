package stats

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// isPGN reports whether some line starts with a tag, as no line of a table does.
func isPGN(text string) bool { return regexp.MustCompile(`(?m)^\s*\[\w+\s+"`).MatchString(text) }

func parsePGNBook(text string) (*Book, error) {
	b := new(Book)
	r := replay.NewReader(strings.NewReader(text), replay.Options{SkipVariations: true})
	defer r.Close()
	for r.Next() {
		if err := b.addGame(r.Game()); err != nil {
			return nil, fmt.Errorf("game %d: %w", len(b.openings)+1, err)
		}
	}
	if err := r.Err(); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Book) addGame(g *replay.Game) error {
	eco, name := tagText(g, "ECO"), nameOfGame(g)
	start := rules.Start()
	switch {
	case g.Fault() != nil:
		return g.Fault()
	case eco == "" || name == "":
		return errors.New("it needs the tags ECO and Opening")
	case g.Start != start:
		return errors.New("it does not start from the usual position")
	}
	b.addLine(&Opening{ECO: eco, Name: name, position: g.Final}, slices.Clone(g.Moves))
	return nil
}

// nameOfGame joins the tags as Lichess's names are written, so that the first is the family.
func nameOfGame(g *replay.Game) string {
	var parts []string
	for _, name := range []string{"Opening", "Variation", "SubVariation"} {
		if part := tagText(g, name); part != "" {
			parts = append(parts, part)
		}
	}
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return parts[0] + ": " + strings.Join(parts[1:], ", ")
}

func tagText(g *replay.Game, name string) string {
	if tag.IsBlank(g.Tag(name)) {
		return ""
	}
	return strings.TrimSpace(string(g.Tag(name)))
}
