package query

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// Dedupe is what makes two games the same.
type Dedupe uint8

// The ways to remove duplicates.
const (
	KeepAll Dedupe = iota
	SameGame
	SameMoves
)

// Selection is every choice of games that was asked for. Set its fields before adding to it.
type Selection struct {
	Fields *field.Settings
	// Language is that of --moves, or nil to detect it.
	Language *pgn.Language
	Dedupe   Dedupe
	// Limit is how many games to keep, or negative for all.
	Limit int64

	// Positions, unless nil, holds one that a game must reach. The tests of [Selection.Compile] leave that to the source.
	Positions *rules.PositionSet
	// Options records what was added, by flag, in a form that is equal for equal selections.
	Options map[string][]string
	// Notices says what was added that can match nothing, or that may not mean what it seems to. Each may have several lines.
	Notices []string

	parts      []*node // must all hold
	players    []*soughtPlayers
	neededTags []*neededTags
	// sought has the test of each flag that looks for a position.
	sought []func(*rules.Position) bool
}

// Value is one value of a flag.
type Value struct {
	Text string
	// File and Line are its place, if it was read from a list.
	File string
	Line int
}

// Add requires games to meet a criterion with these values, which for most are alternatives.
func (s *Selection) Add(c *Criterion, values []Value) error {
	if len(values) == 0 {
		return nil
	}
	gathered := c.gather(s)
	seen := make(map[string]bool, len(values))
	for _, value := range values {
		for _, item := range c.split(value.Text) {
			if seen[item] {
				continue
			}
			seen[item] = true
			if err := gathered.add(item); err != nil {
				return value.refuse(c.Flag, item, err)
			}
		}
	}
	s.addCondition(gathered.condition())
	s.record(c.Flag, slices.Collect(maps.Keys(seen))...)
	if c.tags != "" {
		s.neededTags = append(s.neededTags, &neededTags{flag: c.Flag, names: strings.Fields(c.tags)})
	}
	return nil
}

func (v Value) refuse(flag, item string, err error) error {
	if v.File == "" {
		return fmt.Errorf("--%s %q: %w", flag, item, err)
	}
	return fmt.Errorf("--%s: %s: line %d: %.200q: %w", flag, v.File, v.Line, item, err)
}

// Where is [Selection.Require] for the flag, whose warnings become notices.
func (s *Selection) Where(text string) error {
	warnings, err := s.Require(text)
	for _, warning := range warnings {
		s.notice("--where: warning: %s", warning)
	}
	return err
}

// Require requires games to meet a query.
func (s *Selection) Require(text string) (warnings []string, err error) {
	query, err := parse(text, field.PerGame, s.Fields)
	if err != nil {
		return nil, err
	}
	s.addParts(query.tree)
	s.record("where", query.tidied)
	return query.warnings, nil
}

func (s *Selection) addParts(n *node) { s.parts = append(s.parts, n.parts(opAnd)...) }

// addCondition leaves the first search for positions to the games' source, which may have a quicker way.
func (s *Selection) addCondition(n *node) {
	if n.isSought != nil {
		s.sought = append(s.sought, n.isSought)
	}
	if n.targets != nil && s.Positions == nil {
		s.Positions = n.targets
		return
	}
	s.addParts(n)
}

func (s *Selection) record(flag string, values ...string) {
	if s.Options == nil {
		s.Options = map[string][]string{}
	}
	values = append(s.Options[flag], values...)
	slices.Sort(values)
	s.Options[flag] = slices.Compact(values)
}

func (s *Selection) notice(format string, args ...any) {
	s.Notices = append(s.Notices, fmt.Sprintf(format, args...))
}

func (s *Selection) reads() (all reads) {
	for _, part := range s.parts {
		all.add(&part.reads)
	}
	return all
}

// Reads is how much of a game decides whether it is kept.
func (s *Selection) Reads() field.Reads {
	if s.Positions != nil || s.Dedupe != KeepAll {
		return max(s.reads().depth, field.ReadsMoves)
	}
	return s.reads().depth
}

// NeedsBook reports whether the opening names decide which games are kept.
func (s *Selection) NeedsBook() bool { return s.reads().needsBook }

// NeedsSeed reports whether the seed does.
func (s *Selection) NeedsSeed() bool { return s.reads().needsSeed }

// HasMarks reports whether a [Marker] could find anything.
func (s *Selection) HasMarks() bool { return s.reads().marks || len(s.sought) > 0 }

// IsOrdered reports whether a game's fate depends on the games before it.
func (s *Selection) IsOrdered() bool { return s.Dedupe != KeepAll || s.Limit >= 0 }

// Compile makes the tests of one goroutine: one for a game's tags, before its moves are
// scanned, and one for the replayed game. Each is nil if it has nothing to do.
func (s *Selection) Compile() (onTags, onGame func(*field.Row) bool) {
	var early, late []test
	for _, needed := range s.neededTags {
		early = append(early, needed.look)
	}
	for _, part := range s.parts {
		t := compiler{}.test(part)
		switch {
		case part.stage != field.OnTags:
			late = append(late, t)
		case part.needsMoves == nil:
			early = append(early, t)
		default:
			isOpen := func(r *field.Row) bool { return part.needsMoves(&r.Game.Game) }
			early = append(early, anyOf([]test{isOpen, t}, false))
			late = append(late, t)
		}
	}
	if early != nil {
		onTags = allOf(early)
	}
	if late != nil {
		onGame = allOf(late)
	}
	return onTags, onGame
}

// Marker gives the plies that made the queries hold for a selected game, by their index and in order. The start is -1.
type Marker func(*field.Row) []int

// NewMarker makes a marker for one goroutine.
func (s *Selection) NewMarker() Marker {
	var plies []int
	marking := slices.DeleteFunc(slices.Clone(s.parts), func(part *node) bool { return !part.marks })
	findAll := anyOf(compiler{marks: &plies}.tests(marking), true)
	return func(r *field.Row) []int {
		plies = plies[:0]
		findAll(r)
		for _, isSought := range s.sought {
			plies = appendFirst(plies, r.Game, isSought)
		}
		slices.Sort(plies)
		return slices.Compact(plies)
	}
}

// appendFirst appends the ply that first reaches a sought position, if one does.
func appendFirst(plies []int, g *replay.Game, isSought func(*rules.Position) bool) []int {
	if isSought(&g.Start) {
		return append(plies, -1)
	}
	for ply := range g.Plies() {
		if isSought(ply.After()) {
			return append(plies, ply.Index)
		}
	}
	return plies
}
