package query

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// soughtPositions is those of one flag, of which a game must reach one.
type soughtPositions struct {
	appendKeys keysOfValue
	language   *pgn.Language
	keys       []rules.Key
}

type keysOfValue = func(keys []rules.Key, value string, language *pgn.Language) ([]rules.Key, error)

func positionsOf(appendKeys keysOfValue) gather {
	return func(s *Selection) gatherer { return &soughtPositions{appendKeys: appendKeys, language: s.Language} }
}

func (p *soughtPositions) add(value string) (err error) {
	p.keys, err = p.appendKeys(p.keys, value, p.language)
	return err
}

func (p *soughtPositions) condition() *node {
	targets := rules.NewPositionSet(p.keys...)
	reaches := func(r *field.Row) bool { return targets.IsReached(&r.Game.Start, r.Game.Moves) }
	n := testNode(field.OnGame, func() test { return reaches })
	n.targets = targets
	n.isSought = func(p *rules.Position) bool { return targets.IsReached(p, nil) }
	return n
}

func keysOfFEN(keys []rules.Key, fen string, _ *pgn.Language) ([]rules.Key, error) {
	target, err := ParsePosition(fen)
	if err != nil {
		return keys, err
	}
	if target.IsChess960() {
		// The rights may also be a slip in a position of ordinary chess.
		var ordinary rules.Position
		_, _ = ordinary.SetFEN([]byte(withoutOperations(fen)), rules.Detect) // valid in one variant is valid in all
		keys = append(keys, ordinary.Key())
	}
	return append(keys, target.Key()), nil
}

func keysAfterMoves(keys []rules.Key, moves string, language *pgn.Language) ([]rules.Key, error) {
	lines, err := ParseLines(moves, language)
	for _, line := range lines {
		target := rules.Start()
		target.PlayAll(line)
		keys = append(keys, target.Key())
	}
	return keys, err
}
