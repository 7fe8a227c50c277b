package query

import (
	"errors"
	"regexp"
	"strings"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// material counts each side's pieces, by role.
type material [2][8]uint8

func parseMaterial(value string, _ *Selection) (*node, error) {
	sides := regexp.MustCompile(`^(K[QRBNP]{0,31})V(K[QRBNP]{0,31})$`).FindStringSubmatch(strings.ToUpper(value))
	if sides == nil {
		return nil, errors.New("write each side's pieces with its king first, as in KRPvKR")
	}
	var want material
	for side, letters := range sides[1:] {
		for _, letter := range letters {
			want[side][strings.IndexRune(field.Letters, letter)]++
		}
	}
	reaches := func(r *field.Row) bool { return reachesMaterial(r.Game, want, len(value)-len("v")) }
	return testNode(field.OnGame, func() test { return reaches }), nil
}

// reachesMaterial needs no board. Captures only take away, so the count of pieces must pass through the one asked for.
func reachesMaterial(g *replay.Game, want material, pieces int) bool {
	left := rules.Bitboard(g.Start.Occupied()).Count()
	if left < pieces || rules.Bitboard(g.Final.Occupied()).Count() > pieces {
		return false
	}
	mirrored := material{want[1], want[0]}
	have, mover := materialOf(&g.Start), g.Start.Turn()
	for _, m := range g.Moves {
		if left < pieces || left == pieces && (have == want || have == mirrored) {
			break
		}
		if m.Captured() != rules.NoRole {
			have[mover.Other()][m.Captured()]--
			left--
		}
		if m.Promotion() != rules.NoRole {
			have[mover][rules.Pawn]--
			have[mover][m.Promotion()]++
		}
		mover = mover.Other()
	}
	return have == want || have == mirrored
}

func materialOf(p *rules.Position) (m material) {
	for side := range rules.Color(2) {
		for role := rules.Pawn; role <= rules.King; role++ {
			m[side][role] = uint8((p.ByColor(side) & p.ByRole(role)).Count())
		}
	}
	return m
}
