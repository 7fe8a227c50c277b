package export

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/cmd/pgntool/internal/job"
	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/replay/batch"
)

var lineFormats = map[string]func(*field.Row) job.Appender{
	"san": lineOf("san"), "uci": lineOf("uci"), "fen": positions(true), "epd": positions(false),
}

func lineOf(name string) func(*field.Row) job.Appender {
	return func(row *field.Row) job.Appender {
		moves := field.OfGame(name)
		return func(dst []byte, _ *batch.Game) []byte {
			dst, _ = moves.Append(dst, row)
			return append(dst, '\n')
		}
	}
}

func positions(counters bool) func(*field.Row) job.Appender {
	return func(row *field.Row) job.Appender {
		return func(dst []byte, _ *batch.Game) []byte { return appendPositions(dst, row.Game, counters) }
	}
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
