package job

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/gameid"
	"github.com/pgntool/pgntool/replay/batch"
)

// admitted is what --dedupe and --limit know of earlier games.
type admitted struct {
	keys  gameid.Set
	games int64
	limit int64 // negative for none
}

// gate is one worker's [batch.Step] for --dedupe and --limit.
type gate struct {
	admitted *admitted
	maker    keyMaker
	keys     []dedupeKey
}

type dedupeKey struct {
	id     gameid.ID
	exists bool
}

func (s *gate) Prepare(games []*batch.Game) {
	s.keys = s.keys[:0]
	for _, g := range games {
		var key dedupeKey
		if g.Fate == batch.Kept {
			key.id, key.exists = s.maker.key(&g.Game)
		}
		s.keys = append(s.keys, key)
	}
}

func (s *gate) Decide(games []*batch.Game) (count int, stop bool) {
	a := s.admitted
	for i, g := range games {
		if a.games == a.limit {
			return i, true
		}
		if key := s.keys[i]; key.exists && !a.keys.Add(key.id) {
			g.Fate = batch.Duplicate
		}
		if g.Fate == batch.Kept {
			a.games++
		}
	}
	return len(games), a.games == a.limit
}
