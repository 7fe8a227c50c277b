package judge

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
	"github.com/pgntool/pgntool/rules"
)

// tagSet is the tags that replay needs. A missing one has no name.
type tagSet struct{ fen, setUp, variant, result pgn.Tag }

func (tags *tagSet) find(g *Game) {
	for i := range g.Tags {
		switch tag := &g.Tags[i]; string(tag.Name) {
		case "FEN":
			tags.fen = *tag
		case "SetUp":
			tags.setUp = *tag
		case "Variant":
			tags.variant = *tag
		case "Result":
			tags.result = *tag
		}
	}
}

// needsChess960 reports whether a game "From Position", where Lichess allows Chess960 castling,
// has rights that need it and means them: its FEN is written as Chess960, or it castles.
func needsChess960(g *Game, tags *tagSet) bool {
	if !tag.IsFromPosition(tags.variant.Value) {
		return false
	}
	var p rules.Position
	if _, err := p.SetFEN(tags.fen.Value, rules.ByRights); err != nil || !p.IsChess960() {
		return false
	}
	return rules.DetectVariant(tags.fen.Value) == rules.Chess960 || slices.ContainsFunc(g.Original.Tokens, func(t pgn.Token) bool {
		return t.Kind == pgn.Move && specialMove(g.Original.TokenText(t)).Castle != rules.NoSide
	})
}

// setUp finds the starting position, and makes the tags say what it is.
func setUp(g *Game, tags *tagSet) bool {
	variant, known := tag.ParseVariant(tags.variant.Value)
	g.Start = variant.Start()
	if !known {
		return g.reject(Diagnostic{Kind: pgn.UnsupportedVariant, Offset: tags.variant.Offset,
			reason: fmt.Sprintf("the variant %q is not supported", excerpt(tags.variant.Value))})
	}
	fen := tags.fen.Value
	if tags.fen.Name != nil && len(bytes.TrimSpace(fen)) == 0 {
		g.warn(Diagnostic{Kind: pgn.RepairedTag, Offset: tags.fen.Offset, reason: "the empty FEN tag is dropped"})
		g.DeleteTag("FEN")
		g.DeleteTag("SetUp")
		fen = nil
	}
	if fen == nil {
		return true
	}
	repaired, err := g.Start.SetFEN(fen, variant)
	if repaired && needsChess960(g, tags) {
		repaired, err = g.Start.SetFEN(fen, rules.Chess960)
	}
	if err != nil {
		return g.reject(Diagnostic{Kind: pgn.BadFEN, Offset: tags.fen.Offset, reason: explainBadFEN(fen, variant, err)})
	}
	if repaired || !variant.IsOrdinary() { // pockets and checks have several spellings
		var buffer [128]byte
		g.SetTag("FEN", g.Start.AppendFEN(buffer[:0]))
	}
	if repaired {
		g.warn(Diagnostic{Kind: pgn.RepairedTag, Offset: tags.fen.Offset,
			reason: "the FEN is rewritten: it lacks a field, has extra spaces or backslashes, or names a right or move number that it cannot have"})
	}
	if string(tags.setUp.Value) != "1" {
		addSetUp(g, tags.setUp)
	}
	if variant == rules.Detect && g.Start.IsChess960() {
		g.SetTag("Variant", []byte("Chess960"))
	}
	return true
}

func explainBadFEN(fen []byte, variant rules.Variant, err error) string {
	if shown := rules.VariantShownBy(fen); shown != rules.Standard && shown != variant {
		return fmt.Sprintf("the FEN is one of %s, which needs the tag [Variant %[1]q]", shown.Title())
	}
	return "the FEN is no legal position: " + err.Error()
}

func addSetUp(g *Game, old pgn.Tag) {
	g.SetTag("SetUp", []byte("1"))
	if old.Name != nil {
		g.warn(Diagnostic{Kind: pgn.RepairedTag, Offset: old.Offset, reason: "SetUp becomes 1, since the game has a FEN"})
		return
	}
	last := len(g.Tags) - 1
	fen := slices.IndexFunc(g.Tags, func(tag pgn.Tag) bool { return string(tag.Name) == "FEN" })
	g.Tags = slices.Insert(g.Tags[:last], fen, g.Tags[last])
}

// SetStartTags writes the tags from which setUp finds the game's start, unless it needs none and has none.
func (g *Game) SetStartTags() {
	variant := g.Start.Variant()
	named, _ := tag.ParseVariant(g.Tag("Variant"))
	if variant == rules.Chess960 || g.Start != variant.Start() || g.Tag("FEN") != nil {
		var buffer [128]byte
		g.SetTag("SetUp", []byte("1"))
		g.SetTag("FEN", g.Start.AppendFEN(buffer[:0]))
		if named == rules.Detect {
			named = rules.DetectVariant(g.Tag("FEN"))
		}
	} else if variant == rules.Standard && named.IsOrdinary() {
		return
	}
	if named != variant {
		g.SetTag("Variant", []byte(variant.Title()))
	}
}
