package filter

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/fold"
	"github.com/pgntool/pgntool/replay"
)

func parseECO(value string, s *Selection) (test, error) {
	parts := regexp.MustCompile(`^([A-E]\d{0,2})(?:-([A-E]\d{0,2}))?$`).FindStringSubmatch(strings.ToUpper(value))
	if parts != nil && parts[2] == "" {
		parts[2] = parts[1]
	}
	if parts == nil || parts[1] > parts[2]+"99" {
		return nil, errors.New("write a code or a rising range of them, as in B90 or B20-B99")
	}
	first, last, book := (parts[1] + "00")[:3], (parts[2] + "99")[:3], s.Book()
	return func(_ *Matcher, g *replay.Game) bool {
		o := book.Classify(g)
		return o != nil && o.ECO >= first && o.ECO[:min(len(o.ECO), 3)] <= last
	}, nil
}

func parseOpening(value string, s *Selection) (test, error) {
	want, book := fold.Append(nil, []byte(value)), s.Book()
	return func(m *Matcher, g *replay.Game) bool {
		o := book.Classify(g)
		if o == nil {
			return false
		}
		m.buffer = append(m.buffer[:0], o.Name...)
		m.buffer = fold.Append(m.buffer, m.buffer)
		return bytes.Contains(m.buffer[len(o.Name):], want)
	}, nil
}
