package query

import (
	"cmp"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/rules"
)

type innerEither struct {
	node    *node
	atStart bool
}

// either mirrors the condition, which costs less than mirroring the game.
func (c compiler) either(n *node) test {
	key := innerEither{n, c.atStart}
	isInner := c.eithers != nil
	if !isInner {
		c.eithers = map[innerEither]test{}
	} else if known := c.eithers[key]; known != nil {
		return known
	}
	image := c
	image.mirrored = true
	c.mirrored = false
	t := anyOf([]test{c.test(n.args[0]), image.test(n.args[0])}, false)
	if isInner {
		t = c.remembered(t)
		c.eithers[key] = t
	}
	return t
}

// remembered runs a test once for each game, or inside a condition for each ply, and gives its marks each time.
func (c compiler) remembered(t test) test {
	type place struct {
		game   uint64
		ply    int
		player rules.Color
	}
	var last place
	var holds bool
	var made []int
	marks := cmp.Or(c.marks, new([]int))
	return func(r *field.Row) bool {
		here := place{game: r.Games(), player: r.Player}
		if c.onPly {
			here.ply = r.Ply.Index
		}
		if here == last {
			*marks = append(*marks, made...)
			return holds
		}
		before := len(*marks)
		last = here
		holds = t(r)
		made = append(made[:0], (*marks)[before:]...)
		return holds
	}
}
