// Package gameid gives a game the game_id that the command writes into exports and reports.
//
// Guarantees:
//   - The ID of a game is the same in every release, so it may be stored. For that reason
//     the package has its own readers of names and dates, which never learn more.
//   - Comments, variations, the result, the notation and the layout do not affect it.
//     Nor do case, accents, spaces, commas and full stops in names.
//   - The functions may be called on any goroutine, and allocate nothing for a game of up to 400 plies with usual tags.
package gameid

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// ID is a hash of 128 bits.
type ID [16]byte

// Append appends the ID in hex.
func (id ID) Append(dst []byte) []byte { return hex.AppendEncode(dst, id[:]) }

// String is the ID in hex, as exports have it.
func (id ID) String() string { return string(id.Append(nil)) }

// usualSize is room for all that is hashed of nearly any game.
const usualSize = 1024

// Of hashes an accepted game's players, UTC time, round, date, starting position and main line, and a variant that is not ordinary chess.
func Of(g *replay.Game) ID {
	b := make([]byte, 0, usualSize)
	for _, name := range [...]string{"White", "Black", "UTCTime", "Round"} {
		b = append(appendTag(b, g, name), 0)
	}
	year, month, day := idDate(&g.Game)
	b = binary.LittleEndian.AppendUint16(b, uint16(year))
	return hashWithMoves(append(b, byte(month), byte(day)), g)
}

// OfMoves hashes only an accepted game's starting position and main line, and such a variant.
func OfMoves(g *replay.Game) ID { return hashWithMoves(make([]byte, 0, usualSize), g) }

// appendTag makes "Carlsen, M." and "Carlsen,M" one, and "?" no value. Round 1.11 is not round 11.1.
func appendTag(dst []byte, g *replay.Game, name string) []byte {
	value := bytes.TrimSpace(g.Tag(name))
	if string(value) == "-" {
		return dst
	}
	start := len(dst)
	dst = appendFolded(dst, value)
	keepsDots := name == "Round"
	end := start
	for _, c := range dst[start:] {
		dst[end] = c
		end += int(counts[c])
		if keepsDots && c == '.' {
			end++
		}
	}
	return dst[:end]
}

// counts is 1 for each byte that tells two values apart.
var counts = func() (table [256]uint8) {
	for c := range table {
		if c > ' ' && c != ',' && c != '?' && c != '.' {
			table[c] = 1
		}
	}
	return table
}()

var usualStart = func() rules.Key {
	p := rules.Start()
	return p.Key()
}()

func hashWithMoves(b []byte, g *replay.Game) ID {
	if g.Start.Key() != usualStart {
		b = g.Start.AppendEPD(b)
	}
	b = append(b, 0)
	if !g.Start.Variant().IsOrdinary() {
		b = append(append(b, g.Start.Variant().String()...), 0)
	}
	for _, move := range g.Moves {
		b = binary.LittleEndian.AppendUint16(b, uint16(move.Code()))
	}
	return xxh3.Hash128(b).Bytes()
}
