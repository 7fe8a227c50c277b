package export

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/replay"
)

var lineFormats = map[string]func([]byte, *replay.Game) []byte{
	"san": func(dst []byte, g *replay.Game) []byte { return append(appendSANs(dst, g), '\n') },
	"uci": func(dst []byte, g *replay.Game) []byte { return append(appendUCIs(dst, g), '\n') },
	"fen": func(dst []byte, g *replay.Game) []byte { return appendPositions(dst, g, true) },
	"epd": func(dst []byte, g *replay.Game) []byte { return appendPositions(dst, g, false) },
}

// appendSANs appends the main line. An export's games have no variations.
func appendSANs(dst []byte, g *replay.Game) []byte {
	start := len(dst)
	for _, t := range g.Tokens {
		if t.Kind == pgn.Move {
			dst = append(t.AppendMove(dst), ' ')
		}
	}
	return dst[:max(start, len(dst)-1)]
}

func appendUCIs(dst []byte, g *replay.Game) []byte {
	start := len(dst)
	for _, m := range g.Moves {
		dst = append(g.Start.AppendUCI(dst, m), ' ') // the position only says how castling is written
	}
	return dst[:max(start, len(dst)-1)]
}

func appendPositions(dst []byte, g *replay.Game, counters bool) []byte {
	p := g.Start
	for _, m := range g.Moves {
		if p.Play(m); counters {
			dst = p.AppendFEN(dst)
		} else {
			dst = p.AppendEPD(dst)
		}
		dst = append(dst, '\n')
	}
	return dst
}
