package filter

import (
	"bytes"
	"errors"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/pgntool/pgntool/replay"
)

// unaccented covers the letters that Unicode does not take apart into a base and a mark.
var unaccented = map[rune]string{
	'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'ı': "i", 'ß': "ss", 'æ': "ae", 'œ': "oe", 'þ': "th", 'ħ': "h", 'ς': "σ", '’': "'",
}

// appendFolded appends text in lower case and without accents.
func appendFolded(dst, text []byte) []byte {
	for len(text) > 0 {
		if c := text[0]; c < utf8.RuneSelf {
			if c-'A' < 26 {
				c |= 0x20
			}
			dst, text = append(dst, c), text[1:]
			continue
		}
		r, size := utf8.DecodeRune(text)
		if parts := norm.NFD.Properties(text).Decomposition(); parts != nil {
			r, _ = utf8.DecodeRune(parts)
		}
		if r, text = unicode.ToLower(r), text[size:]; unaccented[r] != "" {
			dst = append(dst, unaccented[r]...)
		} else if !unicode.Is(unicode.Mn, r) {
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}

func nameIn(tag string) parser {
	return func(value string, _ *Selection) (test, error) {
		want := appendFolded(nil, []byte(value))
		if len(want) == 0 {
			return nil, errors.New("give a name, or a part of one")
		}
		return func(m *Matcher, g *replay.Game) bool {
			m.buffer = appendFolded(m.buffer[:0], g.Tag(tag))
			return bytes.Contains(m.buffer, want)
		}, nil
	}
}

func parsePlayer(value string, s *Selection) (test, error) {
	white, err := nameIn("White")(value, s)
	black, _ := nameIn("Black")(value, s)
	s.players = append(s.players, white)
	return func(m *Matcher, g *replay.Game) bool { return white(m, g) || black(m, g) }, err
}
