package job

import (
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

// AppendKeys prepares a [batch.Step]. It appends a key for each game, which is zero unless the game is kept.
func AppendKeys[K any](keys []K, games []*batch.Game, keyOf func(*replay.Game) K) []K {
	for _, g := range games {
		var key K
		if g.Fate == batch.Kept {
			key = keyOf(&g.Game)
		}
		keys = append(keys, key)
	}
	return keys
}

// steps is several in a row. Each decides about the games that those before it have let through.
type steps []batch.Step

// then adds a step to one that may be nil.
func then(first, second batch.Step) batch.Step {
	if first == nil {
		return second
	}
	return steps{first, second}
}

func (s steps) Prepare(games []*batch.Game) {
	for _, step := range s {
		step.Prepare(games)
	}
}

func (s steps) Decide(games []*batch.Game) (count int, stop bool) {
	count = len(games)
	for _, step := range s {
		var stops bool
		count, stops = step.Decide(games[:count])
		stop = stop || stops
	}
	return count, stop
}
