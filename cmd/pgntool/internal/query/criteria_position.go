package query

import (
	"cmp"

	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// soughtPositions is those of one flag, of which a game must reach one.
type soughtPositions struct {
	appendKeys keysOfValue
	language   *pgn.Language
	variants   []rules.Variant
	keys       []rules.Key
}

type keysOfValue = func(keys []rules.Key, value string, variant rules.Variant, language *pgn.Language) ([]rules.Key, error)

func positionsOf(appendKeys keysOfValue) gather {
	return func(s *Selection) gatherer {
		return &soughtPositions{appendKeys: appendKeys, language: s.Language, variants: s.Rules()}
	}
}

// add takes a value in each variant that can have it, and refuses it if none can.
func (p *soughtPositions) add(value string) (refusal error) {
	before := len(p.keys)
	for _, variant := range p.variants {
		var err error
		p.keys, err = p.appendKeys(p.keys, value, variant, p.language)
		refusal = cmp.Or(refusal, err)
	}
	if len(p.keys) > before {
		return nil
	}
	return refusal
}

func (p *soughtPositions) condition() *node {
	targets := rules.NewPositionSet(p.keys...)
	reaches := func(r *field.Row) bool { return targets.IsReached(&r.Game.Start, r.Game.Moves) }
	n := testNode(field.OnGame, func() test { return reaches })
	n.targets = targets
	n.isSought = func(p *rules.Position) bool { return targets.IsReached(p, nil) }
	return n
}

func keysOfFEN(keys []rules.Key, fen string, variant rules.Variant, _ *pgn.Language) ([]rules.Key, error) {
	target, err := ParsePosition(fen, variant)
	if err != nil {
		return keys, err
	}
	// The rights of Chess960 may be a slip in a position of ordinary chess. And a FEN without pockets or checks leaves them open.
	if target.Variant() != rules.Standard {
		if ordinary, err := rules.Detect.ParseFEN(withoutOperations(fen)); err == nil {
			keys = append(keys, ordinary.Key())
		}
	}
	return append(keys, target.Key()), nil
}

func keysAfterMoves(keys []rules.Key, moves string, variant rules.Variant, language *pgn.Language) ([]rules.Key, error) {
	lines, err := ParseLines(moves, variant, language)
	for _, line := range lines {
		target := variant.Start()
		target.PlayAll(line)
		keys = append(keys, target.Key())
	}
	return keys, err
}
