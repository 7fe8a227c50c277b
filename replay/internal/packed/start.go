package packed

import (
	"errors"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// A game that is not usual has a number before its main line: twice that of its variant, plus 1 if it starts from its FEN tag.

var errStart = errors.New("its FEN tag is not its starting position")

func startNumber(g *pgn.Game, start *rules.Position) (int, error) {
	variant := start.Variant()
	if *start == variant.Start() {
		return int(variant) << 1, nil
	}
	var tagged rules.Position
	if _, err := tagged.SetFEN(g.Tag("FEN"), variant); err != nil || tagged.Key() != start.Key() {
		return 0, errStart
	}
	return int(variant)<<1 | 1, nil
}

var variantCount = len(rules.Variants())

func setStart(g *pgn.Game, number int) error {
	if number>>1 >= variantCount {
		return errMalformed
	}
	variant := rules.Variant(number >> 1)
	if number&1 == 0 {
		g.Start = variant.Start()
		return nil
	}
	if _, err := g.Start.SetFEN(g.Tag("FEN"), variant); err != nil {
		return errStart
	}
	return nil
}
