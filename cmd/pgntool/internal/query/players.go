package query

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/fold"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

var playerTags = [2]string{rules.White: "White", rules.Black: "Black"}

// Players tells which players of a game were asked for, and counts their names. It belongs to one goroutine.
type Players struct {
	sought []player
	finder fold.Finder
	games  map[string]*int64
}

// NewPlayers is nil if no player was asked for.
func (s *Selection) NewPlayers() *Players {
	if len(s.players) == 0 {
		return nil
	}
	return &Players{sought: s.players, games: map[string]*int64{}}
}

// Plays reports whether a side's player is one of those of --player.
func (p *Players) Plays(side rules.Color, g *replay.Game) bool {
	return slices.ContainsFunc(p.sought, func(sought player) bool {
		return len(sought.tags) == len(playerTags) && p.finder.Finds(sought.name, g.Tag(playerTags[side]))
	})
}

// mostNames keeps memory from growing with the input.
const mostNames = 10_000

// Count notes those of a game's names that match.
func (p *Players) Count(white, black []byte) {
	for side, name := range [...][]byte{rules.White: white, rules.Black: black} {
		matches := func(sought player) bool {
			return slices.Contains(sought.tags, playerTags[side]) && p.finder.Finds(sought.name, name)
		}
		if !slices.ContainsFunc(p.sought, matches) {
			continue
		}
		if games := p.games[string(name)]; games != nil {
			*games++
		} else if len(p.games) <= mostNames {
			p.games[string(name)] = new(int64(1))
		}
	}
}

// Merge adds the counts of another goroutine.
func (p *Players) Merge(other *Players) {
	for name, games := range other.games {
		if p.games[name] == nil {
			p.games[name] = new(int64)
		}
		*p.games[name] += *games
	}
}

// Commonest is a line that lists the commonest names, or "" unless some name that was given matched several.
func (p *Players) Commonest() string {
	if len(p.games) > mostNames {
		return "more than 10,000 names match"
	}
	names := slices.SortedFunc(maps.Keys(p.games), func(a, b string) int {
		return cmp.Or(cmp.Compare(*p.games[b], *p.games[a]), cmp.Compare(a, b))
	})
	matchesSeveral := func(sought player) bool {
		misses := func(name string) bool { return !p.finder.Finds(sought.name, []byte(name)) }
		return len(slices.DeleteFunc(slices.Clone(names), misses)) > 1
	}
	if !slices.ContainsFunc(p.sought, matchesSeveral) {
		return ""
	}
	const shown = 5
	var items []string
	for _, name := range names[:min(len(names), shown)] {
		items = append(items, fmt.Sprintf("%.80s (%d)", name, *p.games[name]))
	}
	if len(names) > shown {
		items = append(items, "…")
	}
	return fmt.Sprintf("%d names match: %s", len(names), strings.Join(items, "; "))
}
