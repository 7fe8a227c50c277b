package field

import (
	"sync"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// PlayerFields lists the fields of a player in a game. A ply has them too, for the player who moved.
func PlayerFields() []*Field { return playerFields() }

var playerFields = sync.OnceValue(func() []*Field {
	return reading(ReadsTags, atStage(OnPlayer, fieldsOfPlayer(func(r *Row) rules.Color { return r.Player })...)...)
})

func fieldsOfPlayer(side func(*Row) rules.Color) []*Field {
	return []*Field{
		text("player", "the player's name", func(dst []byte, r *Row) ([]byte, bool) { return appendName(dst, r, side(r)) }).with(fromInput),
		text("opponent", "the other player's name", func(dst []byte, r *Row) ([]byte, bool) { return appendName(dst, r, side(r).Other()) }).with(fromInput),
		choice("side", "the player's colour", []string{"white", "black"}, func(r *Row) int { return int(side(r)) }).mirrored(swapFirstChoices),
		integer("player_elo", "the player's rating", func(r *Row) float64 { return r.rating(side(r)) }),
		integer("opponent_elo", "the other player's rating", func(r *Row) float64 { return r.rating(side(r).Other()) }),
		decimal("score", "what the player scored: 1, 0.5 or 0", func(r *Row) float64 { return r.score(side(r)) }),
		boolean("sought", "--player, --white or --black names the player", func(r *Row) bool { return r.isSought(side(r)) }),
	}
}

func appendName(dst []byte, r *Row, side rules.Color) ([]byte, bool) {
	return appendKnown(dst, r.Game.Tag([2]string{rules.White: "White", rules.Black: "Black"}[side]))
}

func (r *Row) score(side rules.Color) float64 {
	switch r.Game.Result {
	case pgn.Draw:
		return 0.5
	case pgn.WhiteWins:
		return float64(side.Other())
	case pgn.BlackWins:
		return float64(side)
	}
	return Null
}

func (r *Row) isSought(side rules.Color) bool {
	if r.seeks == nil {
		r.seeks = r.settings.NewSeeker()
	}
	if r.firstNeeds(soughtFact) {
		r.sought = [2]bool{r.seeks(rules.White, r.Game), r.seeks(rules.Black, r.Game)}
	}
	return r.sought[side]
}
