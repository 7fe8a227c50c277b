package clean

import (
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/wire"
	"github.com/pgntool/pgntool/replay/batch"
)

// appendTally encodes what the summary counts of a kept game: its players, its language, and the kind of each warning.
func appendTally(dst []byte, g *batch.Game) []byte {
	dst = wire.AppendSized(dst, g.Tag("White"))
	dst = wire.AppendSized(dst, g.Tag("Black"))
	dst = wire.AppendSized(dst, g.Language.String())
	for i := range g.Diagnostics {
		dst = append(dst, byte(g.Diagnostics[i].Kind))
	}
	return dst
}

func cutTally(tally wire.Reader) (white, black, language, kinds []byte) {
	white = tally.Sized()
	black = tally.Sized()
	language = tally.Sized()
	return white, black, language, tally
}

// surplus counts the games that a run has counted as kept, but that sort past the limit.
type surplus struct {
	games, repaired int64
	warnings        [256]int64
	languages       map[string]*int64
}

// add counts a game, or with -1 takes it back. A piece without a tally counts for nothing.
func (s *surplus) add(tally []byte, n int64) {
	if len(tally) == 0 {
		return
	}
	_, _, language, kinds := cutTally(tally)
	if s.languages[string(language)] == nil {
		s.languages[string(language)] = new(int64)
	}
	*s.languages[string(language)] += n
	s.games += n
	if len(kinds) > 0 {
		s.repaired += n
	}
	for _, kind := range kinds {
		s.warnings[kind] += n
	}
}

// filter makes the totals say that these games were filtered.
func (s *surplus) filter(t *batch.Totals) {
	t.Kept -= s.games
	t.Filtered += s.games
	t.Repaired -= s.repaired
	for kind := range t.Warnings {
		t.Warnings[kind] -= s.warnings[kind]
		if t.Warnings[kind] == 0 {
			delete(t.Warnings, kind)
		}
	}
	for i, count := range t.Languages {
		if games := s.languages[count.Language.String()]; games != nil {
			t.Languages[i].Games -= *games
		}
	}
	t.Languages = slices.DeleteFunc(t.Languages, func(count batch.LanguageCount) bool { return count.Games == 0 })
}
