package clean

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

func (c *cleaner) editTags(g *replay.Game) {
	if c.stripTags || len(c.KeepTags) > 0 || len(c.DropTags) > 0 {
		c.dropTags(g)
	}
	if c.book != nil {
		c.addOpening(g)
	}
	if c.addPlyCount {
		c.text = strconv.AppendInt(c.text[:0], int64(len(g.Moves)), 10)
		g.SetTag("PlyCount", c.text)
	}
	c.setter.Apply(&g.Game)
	if c.SortTags {
		slices.SortStableFunc(g.Tags, func(a, b pgn.Tag) int { return bytes.Compare(a.Name, b.Name) })
	}
}

func (c *cleaner) dropTags(g *replay.Game) {
	fen := g.Tag("FEN")
	// Without the tag, a shuffled array would be taken for Chess960.
	needsVariant := g.Start.Variant() != rules.Standard || fen != nil && rules.DetectVariant(fen) == rules.Chess960
	g.Tags = slices.DeleteFunc(g.Tags, func(tag pgn.Tag) bool { return !c.keeps(tag.Name, fen != nil, needsVariant) })
}

func (c *cleaner) keeps(name []byte, hasFEN, needsVariant bool) bool {
	switch string(name) {
	case "FEN", "SetUp":
		if hasFEN {
			return true
		}
	case "Variant":
		if needsVariant {
			return true
		}
	case "Event", "Site", "Date", "Round", "White", "Black", "Result":
		if !c.Format.NoRoster {
			return !isListed(name, c.DropTags)
		}
	}
	keepsOthers := !c.stripTags && len(c.KeepTags) == 0
	return !isListed(name, c.DropTags) && (keepsOthers || isListed(name, c.KeepTags))
}

// openingTags name an opening, or go on from such a name. Chess.com's ECOUrl spells one out.
var openingTags = []string{"ECO", "Opening", "Variation", "SubVariation", "ECOUrl"}

// addOpening names the opening, and removes what is left of an older name. It leaves a game alone that the book cannot name.
func (c *cleaner) addOpening(g *replay.Game) {
	opening := c.book.Classify(g)
	if opening == nil {
		return
	}
	g.Tags = slices.DeleteFunc(g.Tags, func(tag pgn.Tag) bool {
		isReplaced := string(tag.Name) == "ECO" || string(tag.Name) == "Opening"
		return !isReplaced && isListed(tag.Name, openingTags) && !isListed(tag.Name, c.KeepTags)
	})
	c.text = append(c.text[:0], opening.ECO...)
	g.SetTag("ECO", c.text)
	c.text = append(c.text[:0], opening.Name...)
	g.SetTag("Opening", c.text)
}

func isListed(name []byte, names []string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return bytes.EqualFold(name, []byte(other)) })
}
