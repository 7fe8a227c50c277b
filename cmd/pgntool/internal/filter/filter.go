// Package filter decides which games a command works on.
package filter

import (
	"fmt"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/gameid"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/stats"
)

// Stage is when a criterion can be judged.
type Stage uint8

const (
	// OnTags is before the moves are scanned.
	OnTags Stage = iota
	// OnGame is after replay.
	OnGame
	// onTagsOrClock is OnTags, but OnGame for a game whose time control only its clocks can settle.
	onTagsOrClock
)

// Criterion is one way to select games, with the flag that asks for it.
type Criterion struct {
	Flag, Usage string
	Stage       Stage
	parse       func(value string, s *Selection) (test, error)
}

// test judges a game. At the stage OnTags only its tags are there.
type test func(*Matcher, *replay.Game) bool

// Dedupe is what makes two games the same.
type Dedupe uint8

// The ways to remove duplicates.
const (
	KeepAll Dedupe = iota
	SameGame
	SameMoves
)

// Selection is every choice of games that was asked for. Set its fields before calling Add.
type Selection struct {
	// Book is called only if a criterion needs opening names.
	Book func() *stats.Book
	// Language is that of --moves, or nil to detect it.
	Language *pgn.Language
	Seed     uint64
	Dedupe   Dedupe
	// Limit is how many games to keep, or negative for all.
	Limit int64

	// Each stage must pass all its groups, and a group any of its tests.
	stages [2][][]test
	// asWhite and asBlack are the names of --player, as tests of each side.
	asWhite, asBlack []test
}

// Add requires games to meet a criterion with any of these values.
func (s *Selection) Add(c *Criterion, values []string) error {
	var group []test
	for _, value := range values {
		t, err := c.parse(value, s)
		if err != nil {
			return fmt.Errorf("--%s %q: %w", c.Flag, value, err)
		}
		group = append(group, t)
	}
	switch {
	case len(group) == 0:
	case c.Stage == onTagsOrClock:
		undecided := func(_ *Matcher, g *replay.Game) bool { return stats.TimeControlNeedsMoves(&g.Game) }
		s.stages[OnTags] = append(s.stages[OnTags], append([]test{undecided}, group...))
		s.stages[OnGame] = append(s.stages[OnGame], group)
	default:
		s.stages[c.Stage] = append(s.stages[c.Stage], group)
	}
	return nil
}

// Has reports whether some criterion is judged at this stage.
func (s *Selection) Has(stage Stage) bool { return len(s.stages[stage]) > 0 }

// IsOrdered reports whether a game's fate depends on the games before it.
func (s *Selection) IsOrdered() bool { return s.Dedupe != KeepAll || s.Limit >= 0 }

// Matcher judges games for one goroutine.
type Matcher struct {
	selection *Selection
	buffer    []byte
	hasher    gameid.Hasher
}

// NewMatcher makes a matcher with buffers of its own.
func (s *Selection) NewMatcher() *Matcher { return &Matcher{selection: s} }

// Passes reports whether a game meets all the criteria of a stage.
func (m *Matcher) Passes(stage Stage, g *replay.Game) bool {
	for _, group := range m.selection.stages[stage] {
		if !m.any(group, g) {
			return false
		}
	}
	return true
}

func (m *Matcher) any(group []test, g *replay.Game) bool {
	for _, t := range group {
		if t(m, g) {
			return true
		}
	}
	return false
}

// DedupeKey is what the selection compares to find duplicates. A game that has none is always kept.
func (m *Matcher) DedupeKey(g *replay.Game) (key gameid.ID, has bool) {
	switch {
	case m.selection.Dedupe == SameGame:
		return m.hasher.Game(g), true
	case m.selection.Dedupe == SameMoves && len(g.Moves) > 0:
		return m.hasher.Moves(g), true
	}
	return gameid.ID{}, false
}

// PlaysWhite reports whether White is one of the players asked for with --player.
func (m *Matcher) PlaysWhite(g *replay.Game) bool { return m.any(m.selection.asWhite, g) }

// PlaysBlack reports whether Black is one of the players asked for with --player.
func (m *Matcher) PlaysBlack(g *replay.Game) bool { return m.any(m.selection.asBlack, g) }
