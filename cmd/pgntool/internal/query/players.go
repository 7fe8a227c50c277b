package query

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/players"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

var playerTags = [2]string{rules.White: "White", rules.Black: "Black"}

// Players tells which players of a game were asked for, and counts their spellings. It belongs to one goroutine.
type Players struct {
	flags []playerFlag
	games map[string]*int64
}

type playerFlag struct {
	sides []rules.Color
	*players.Finder
}

// NewPlayers is nil if no player was asked for.
func (s *Selection) NewPlayers() *Players {
	if len(s.players) == 0 {
		return nil
	}
	p := &Players{games: map[string]*int64{}}
	for _, sought := range s.players {
		p.flags = append(p.flags, playerFlag{sought.sides, sought.search.NewFinder()})
	}
	return p
}

// Plays reports whether a side's player is one of those of --player.
func (p *Players) Plays(side rules.Color, g *replay.Game) bool {
	return slices.ContainsFunc(p.flags, func(flag playerFlag) bool {
		return len(flag.sides) == len(playerTags) && flag.Finds(g.Tag(playerTags[side]))
	})
}

func (p *Players) isSought(side rules.Color, g *replay.Game) bool {
	return p.matches(side, g.Tag(playerTags[side]))
}

func (p *Players) matches(side rules.Color, name []byte) bool {
	return slices.ContainsFunc(p.flags, func(flag playerFlag) bool { return slices.Contains(flag.sides, side) && flag.Finds(name) })
}

// Count notes those of a game's names that match.
func (p *Players) Count(white, black []byte) {
	var counted []byte
	for side, name := range [...][]byte{rules.White: white, rules.Black: black} {
		name = bytes.TrimSpace(name)
		if bytes.Equal(name, counted) || !p.matches(rules.Color(side), name) {
			continue
		}
		counted = name
		if games := p.games[string(name)]; games != nil {
			*games++
		} else {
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

// Spellings is the number of games of each name that matched.
func (p *Players) Spellings() players.Tally {
	tally := make(players.Tally, len(p.games))
	for name, games := range p.games {
		tally[name] = *games
	}
	return tally
}

// HasSeveralSpellings reports whether some name that was given matched more than one.
func (p *Players) HasSeveralSpellings() bool {
	for _, flag := range p.flags {
		matched := map[int]bool{}
		for name := range p.games {
			which := flag.Which([]byte(name))
			if matched[which] {
				return true
			}
			matched[which] = which >= 0
		}
	}
	return false
}
