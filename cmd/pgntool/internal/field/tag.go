package field

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/pgn/tag"
)

// IsTagName reports whether a tag can have this name.
func IsTagName(name string) bool {
	isOdd := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !strings.ContainsRune("_+#=:.-", c)
	}
	return name != "" && !strings.ContainsFunc(name, isOdd)
}

// Tag is the field "tag.NAME". It is null where the tag is missing, or says that its value is unknown.
func Tag(name string) *Field {
	f := RawTag(name)
	get := f.Append
	f.Append = func(dst []byte, r *Row) ([]byte, bool) {
		text, _ := get(dst, r)
		if IsUnknown(name, text[len(dst):]) {
			return dst, false
		}
		return text, true
	}
	return f.mirrored(mirrorOfTag(name, Tag))
}

// IsUnknown reports whether a tag's value stands for none, as a blank does, and a rating of 0.
func IsUnknown(name string, value []byte) bool {
	if name == "WhiteElo" || name == "BlackElo" {
		rating, readable := tag.ParseRating(value)
		return readable && rating == 0
	}
	return tag.IsBlank(value)
}

// awaitRepair keeps a test from seeing a tag before replay, in the games where replay may rewrite it.
func awaitRepair(f *Field) {
	switch f.Tag {
	case "Result":
		f.Stage = OnGame
	case "FEN", "SetUp":
		f.NeedsMoves = func(g *pgn.Game) bool { return g.Tag("FEN") != nil }
	case "Variant":
		f.NeedsMoves = func(g *pgn.Game) bool {
			variant := g.Tag("Variant")
			return g.Tag("FEN") != nil && (tag.IsBlankOrDash(variant) || bytes.EqualFold(variant, []byte("chess")))
		}
	case "Termination":
		f.NeedsMoves = func(g *pgn.Game) bool { return tag.IsBlankOrDash(g.Tag("Termination")) }
	}
}

// RawTag is as [Tag], but null only where the tag is missing.
func RawTag(name string) *Field {
	f := text(TagPrefix+name, "", func(dst []byte, r *Row) ([]byte, bool) {
		value := r.Game.Tag(name)
		r.Findings.sawTag(name, value != nil)
		return append(dst, value...), value != nil
	})
	f.Tag = name
	if strings.HasSuffix(name, "Date") {
		f.Period = func(r *Row) Period {
			value := r.Game.Tag(name)
			r.Findings.sawTag(name, value != nil)
			date, readable := tag.ParseDate(value)
			if !readable {
				r.cannotRead(dates, 1)
			}
			return periodOf(date)
		}
	}
	return f.with(fromInput).with(awaitRepair).mirrored(mirrorOfTag(name, RawTag))
}

// tagColumn is a tag that has a field of its own.
func tagColumn(name, tagName string) *Field {
	get := func(dst []byte, r *Row) ([]byte, bool) { return appendKnown(dst, r.Game.Tag(tagName)) }
	f := text(name, "the "+tagName+" tag", get)
	f.Tag = tagName
	return f.with(fromInput)
}

func appendKnown(dst, value []byte) (_ []byte, known bool) {
	if tag.IsBlank(value) {
		return dst, false
	}
	return append(dst, value...), true
}

// usualTags are those that a mistyped name may stand for.
var usualTags = strings.Fields(`Event Site Date Round White Black Result WhiteElo BlackElo WhiteTitle BlackTitle WhiteTeam BlackTeam
	WhiteFideId BlackFideId ECO Opening Variation Variant TimeControl Termination UTCDate UTCTime EventDate Annotator PlyCount FEN SetUp`)

// SuggestForTag is a clause that offers the tag or the field that was meant by a name that no game has, or "".
func SuggestForTag(name string) string {
	if slices.Contains(usualTags, name) {
		return ""
	}
	return Nearest(name, slices.Concat(usualTags, Names(Keys())))
}
