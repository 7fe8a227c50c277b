package field

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/reference"
	"github.com/pgntool/pgntool/rules"
)

// comparison is how a row's game, or its mirror image, stands to the reference.
type comparison struct {
	reference.View
	// game is the [Row.Games] that the novelty was found for.
	game       uint64
	novelty    int
	hasNovelty bool
}

// compare gives a row's comparison.
type compare = func(*Row) *comparison

// compared makes a field twice: of the game's comparison, and of that of its mirror image.
func compared(define func(compare) *Field) *Field {
	view := func(i int) *Field {
		f := define(func(r *Row) *comparison {
			c := &r.comparisons[i]
			c.Set, c.IsMirrored = r.settings.Reference, i == 1
			return c
		})
		f.NeedsReference = true
		return f
	}
	return view(0).mirrored(func(f *Field) {
		image := view(1)
		image.Stage = f.Stage
		*f = *image.Mirror()
	})
}

// noveltyOf is the index of the novelty among the moves of the row's game.
func (c *comparison) noveltyOf(r *Row) (index int, found bool) {
	if c.game != r.games {
		c.game = r.games
		c.novelty, c.hasNovelty = c.Novelty(r.Game.Start, r.Game.Moves)
	}
	return c.novelty, c.hasNovelty
}

func (c *comparison) appendKnownMoves(dst []byte, p *rules.Position) ([]byte, bool) {
	moves := c.AppendKnownMoves(dst, *p)
	return moves, len(moves) > len(dst)
}

func noveltyPly(of compare) *Field {
	return integer("novelty_ply", "the ply after the last position that --reference has", func(r *Row) float64 {
		index, found := of(r).noveltyOf(r)
		return orNull(index+1, found)
	})
}

func noveltySide(of compare) *Field {
	return choice("novelty_side", "who played that ply", []string{"white", "black"}, func(r *Row) int {
		index, found := of(r).noveltyOf(r)
		if !found {
			return -1
		}
		return int(r.Game.Start.Turn()) ^ index&1
	}).mirrored(swapFirstChoices)
}

func noveltySAN(of compare) *Field {
	return text("novelty_san", "that move in SAN", func(dst []byte, r *Row) ([]byte, bool) {
		index, found := of(r).noveltyOf(r)
		if !found {
			return dst, false
		}
		return r.Game.SAN()[index].Append(dst), true
	}).like(sanPattern, "Bxh7+").mirrored(rewriting(reverseRanks))
}

func expected(of compare) *Field {
	return text("expected", "the known_moves of that ply; null where the reference ends", func(dst []byte, r *Row) ([]byte, bool) {
		index, found := of(r).noveltyOf(r)
		if !found {
			return dst, false
		}
		before := r.Game.Start
		before.PlayAll(r.Game.Moves[:index])
		return of(r).appendKnownMoves(dst, &before)
	})
}

func known(of compare) *Field {
	return boolean("known", "--reference has the position after the move", func(r *Row) bool { return of(r).Has(r.Ply.After()) }).changing(WithPosition)
}

func knownMoves(of compare) *Field {
	return text("known_moves", "the mover's choices that reach a known position, in sorted SAN", func(dst []byte, r *Row) ([]byte, bool) {
		return of(r).appendKnownMoves(dst, r.Ply.Before())
	})
}
