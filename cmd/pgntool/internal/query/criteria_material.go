package query

import (
	"errors"
	"math/bits"
	"regexp"
	"strings"
	"sync"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/rules"
)

// soughtMaterial is the balances of one flag, each with either side as White.
type soughtMaterial struct {
	settings *field.Settings
	wanted   map[rules.Material]bool
	// sizes has a bit for the number of pieces in each.
	sizes uint64
}

func newSoughtMaterial(s *Selection) gatherer {
	return &soughtMaterial{settings: s.Fields, wanted: map[rules.Material]bool{}}
}

var materialForm = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([KQRBNP]{0,36})V([KQRBNP]{0,36})$`) })

func (s *soughtMaterial) add(value string) error {
	sides := materialForm().FindStringSubmatch(strings.ToUpper(value))
	if sides == nil || len(value) == len("v") || !field.HasUsualKings(sides[1], sides[2], s.settings) {
		return errors.New("write each side's pieces with its king first, as in KRPvKR")
	}
	var want rules.Material
	for side, letters := range sides[1:] {
		for _, letter := range letters {
			want[side][strings.IndexRune(field.Letters, letter)]++
		}
	}
	s.wanted[want] = true
	s.wanted[rules.Material{want[1], want[0]}] = true
	s.sizes |= sizeBit(len(sides[1]) + len(sides[2]))
	return nil
}

func sizeBit(pieces int) uint64 { return 1 << (pieces - 1) }

func (s *soughtMaterial) condition() *node {
	n := testNode(field.OnGame, func() test { return s.isReached })
	n.mostPieces = bits.Len64(s.sizes)
	n.isSought = func(p *rules.Position) bool { return s.wanted[p.Material()] }
	return n
}

// isReached needs no board. Captures only take away, so the count of pieces must pass through one that is asked for.
func (s *soughtMaterial) isReached(r *field.Row) bool {
	g := r.Game
	if !g.Start.Variant().IsOrdinary() {
		return s.isReachedInVariant(g.Start, g.Moves)
	}
	size := sizeBit(g.Start.Occupied().Count())
	if passed := 2*size - sizeBit(g.Final.Occupied().Count()); s.sizes&passed == 0 {
		return false
	}
	have, mover := g.Start.Material(), g.Start.Turn()
	found := s.wanted[have]
	for i := 0; i < len(g.Moves) && !found; i++ {
		m := g.Moves[i]
		have.Play(mover, m)
		mover = mover.Other()
		if m.Captured() != rules.NoRole {
			size >>= 1
		} else if m.Promotion() == rules.NoRole {
			continue
		}
		found = s.sizes&size != 0 && s.wanted[have]
	}
	return found
}

func (s *soughtMaterial) isReachedInVariant(board rules.Position, moves []rules.Move) bool {
	for ; len(moves) > 0 && !s.wanted[board.Material()]; moves = moves[1:] {
		board.Play(moves[0])
	}
	return s.wanted[board.Material()]
}
