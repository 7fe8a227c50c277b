package source

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay/internal/input"
	"github.com/pgntool/pgntool/replay/internal/judge"
)

// builtSource is games that a program hands in.
type builtSource struct{ settings *Settings }

func (s builtSource) Cut(blocks []Block, stretch input.Stretch, _ []byte) ([]Block, error) {
	return append(blocks, builtBlock{stretch.Games, s.settings}), nil
}

type builtBlock struct {
	games    []*pgn.Game
	settings *Settings
}

func (b builtBlock) Open(_ Decoder, needs *Needs) Decoder {
	return &builtDecoder{builtBlock: b, needs: needs}
}
func (b builtBlock) Count() Extent { return Extent{Games: int64(len(b.games))} }
func (builtBlock) Rest() []byte    { return nil }

type builtDecoder struct {
	sound
	builtBlock
	needs *Needs
}

func (d *builtDecoder) Next(g *judge.Game) *Entry { return &Entry{Outcome: d.decode(g)} }

func (d *builtDecoder) decode(g *judge.Game) Outcome {
	if len(d.games) == 0 {
		return End
	}
	built := d.games[0]
	d.games = d.games[1:]
	g.Forget()
	g.BorrowTags(built.Tags)
	wanted := d.needs.wantsTags(g)
	g.Game = *built // even an unwanted game has its moves, since it has no text to be copied as
	if !wanted {
		return Unwanted
	}
	return d.needs.outcomeOf(g, g.Check(d.settings.Replay))
}

func (*builtDecoder) Place(*judge.Game, int) pgn.Place { return pgn.Place{} }
func (*builtDecoder) Lines() int                       { return 0 }
