package pgn

import (
	"bytes"
	"unicode/utf8"
)

// signs are the annotations that become glyphs. Longer ones stand before those that
// they start with. The first six are the standard's own.
var signs = []struct {
	text  string
	glyph uint64
}{
	{"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2},
	{"‼", 3}, {"⁇", 4}, {"⁉", 5}, {"⁈", 6}, {"□", 7},
	{"+/-", 16}, {"-/+", 17}, {"+/=", 14}, {"=/+", 15}, {"=/∞", 44}, {"=∞", 44}, {"+--", 20}, {"-++", 21},
	{"+-", 18}, {"-+", 19}, {"+=", 14}, {"=+", 15}, {"=", 10},
	{"∞", 13}, {"~", 13}, {"⩲", 14}, {"⩱", 15}, {"±", 16}, {"∓", 17},
	{"⨀", 22}, {"⟳", 32}, {"↑", 36}, {"→", 40}, {"⇆", 132}, {"∆", 140}, {"⌓", 142},
}

const standardSigns = 6

func signAt(text cursor, i int) (index, end int) {
	first, _ := text.runeAt(i)
	for index, sign := range signs {
		if first < utf8.RuneSelf && rune(sign.text[0]) != first {
			continue
		}
		if end := text.match(i, sign.text); end > 0 {
			return index, end
		}
	}
	return 0, 0
}

const signAsGlyph = "a sign after the move is written as its numeric glyph"

// letterGlyph is the glyph for Scid's N (a novelty) or D (a diagram), if the word between
// two offsets is one, or 0. It must follow an algebraic move or its glyphs, since the
// same letters stand alone in descriptive notation.
func letterGlyph(g *Game, text cursor, start, end int) uint64 {
	const novelty, diagram, mostGlyphs = 146, 201, 8
	letter, last := text.at(start), len(g.Tokens)-1
	if end != start+1 || letter != 'N' && letter != 'D' || last < 0 || !isNextWord(text, g.Tokens[last].end(), start) {
		return 0
	}
	// A number among the glyphs is a token only with Layout, and must make no difference.
	for glyphs := 0; last > 0 && glyphs < mostGlyphs && (g.Tokens[last].Kind == Glyph || glyphs > 0 && g.Tokens[last].Kind == Number); last-- {
		if g.Tokens[last].Kind == Glyph {
			glyphs++
		}
	}
	move := text.slice(g.Tokens[last].Offset(), g.Tokens[last].end())
	if g.Tokens[last].Kind != Move || !looksLikeMove(move) || !bytes.ContainsAny(move, "abcdefghO0") {
		return 0
	}
	next, _ := text.skipSpace(end)
	if kind, _ := itemAt(text, next); kind == otherItem {
		if r, _ := text.runeAt(next); r == '-' || r == 'x' {
			return 0
		}
	}
	if letter == 'N' {
		return novelty
	}
	return diagram
}

func scanGlyph(g *Game, text cursor, i int) int {
	const largest = 9999
	number, end := readNumber(text, i+1)
	if number > largest {
		g.note(Syntax, i, "the glyph's number is too large")
	}
	g.addToken(Glyph, i, end, number)
	return end
}
