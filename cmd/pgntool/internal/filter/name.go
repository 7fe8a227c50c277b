package filter

import (
	"bytes"
	"errors"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/fold"
	"github.com/pgntool/pgntool/replay"
)

func nameIn(tag string) parser {
	return func(value string, _ *Selection) (test, error) {
		want := fold.Append(nil, []byte(value))
		if len(want) == 0 {
			return nil, errors.New("give a name, or a part of one")
		}
		return func(m *Matcher, g *replay.Game) bool {
			m.buffer = fold.Append(m.buffer[:0], g.Tag(tag))
			return bytes.Contains(m.buffer, want)
		}, nil
	}
}

func parsePlayer(value string, s *Selection) (test, error) {
	white, err := nameIn("White")(value, s)
	black, _ := nameIn("Black")(value, s)
	s.asWhite = append(s.asWhite, white)
	s.asBlack = append(s.asBlack, black)
	return func(m *Matcher, g *replay.Game) bool { return white(m, g) || black(m, g) }, err
}
