package query

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/fold"
	"github.com/pgntool/pgntool/stats"
)

func parseECO(value string, s *Selection) (*node, error) {
	parts := regexp.MustCompile(`^([A-E]\d{0,2})(?:-([A-E]\d{0,2}))?$`).FindStringSubmatch(strings.ToUpper(value))
	if parts != nil && parts[2] == "" {
		parts[2] = parts[1]
	}
	if parts == nil || parts[1] > parts[2]+"99" {
		return nil, errors.New("write a code or a rising range of them, as in B90 or B20-B99")
	}
	first, last := (parts[1] + "00")[:3], (parts[2] + "99")[:3]
	return s.openings("eco", value, func(o *stats.Opening) bool { return o.ECO >= first && o.ECO[:min(len(o.ECO), 3)] <= last }), nil
}

func parseOpening(value string, s *Selection) (*node, error) {
	want := fold.Append(nil, []byte(value))
	return s.openings("opening", value, func(o *stats.Opening) bool { return bytes.Contains(fold.Append(nil, []byte(o.Name)), want) }), nil
}

// openings picks from the book once, so that a game needs only to be classified.
func (s *Selection) openings(flag, value string, picks func(*stats.Opening) bool) *node {
	picked := map[*stats.Opening]bool{}
	for o := range s.Fields.Book().All() {
		if picks(o) {
			picked[o] = true
		}
	}
	if len(picked) == 0 {
		s.notice("--%s %q matches no opening of the book, and so no game; pgntool openings --by name shows the names", flag, value)
	}
	n := testNode(field.OnGame, func() test {
		return func(r *field.Row) bool { return picked[r.Opening()] }
	})
	n.needsBook = true
	return n
}
