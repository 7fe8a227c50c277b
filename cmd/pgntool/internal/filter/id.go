package filter

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// ID identifies a game. Users store IDs in exports, so what goes into one must never change.
type ID [16]byte

// Append appends the ID in hex.
func (id ID) Append(dst []byte) []byte { return hex.AppendEncode(dst, id[:]) }

// draw is a number from 0 up to 1 that depends only on the ID and the seed.
func (id ID) draw(seed uint64) float64 { return float64(xxh3.HashSeed(id[:], seed)>>11) / (1 << 53) }

// ID hashes a game's players, date, UTC time, round, start and main line.
func (m *Matcher) ID(g *replay.Game) ID {
	b := m.buffer[:0]
	for _, name := range [...]string{"White", "Black", "UTCTime", "Round"} {
		start, value := len(b), bytes.TrimSpace(g.Tag(name))
		if string(value) != "-" {
			b = appendFolded(b, value)
		}
		// "Carlsen, M." is "Carlsen,M", and "?" is no value. Round 1.11 is not round 11.1.
		kept := slices.DeleteFunc(b[start:], func(c byte) bool { return c <= ' ' || c == ',' || c == '?' || c == '.' && name != "Round" })
		b = append(b[:start+len(kept)], 0)
	}
	year, month, day := idDate(&g.Game)
	return m.hashMoves(append(binary.LittleEndian.AppendUint16(b, uint16(year)), byte(month), byte(day)), g)
}

var usualStart = func() rules.Key {
	p := rules.Start()
	return p.Key()
}()

func (m *Matcher) hashMoves(b []byte, g *replay.Game) ID {
	if g.Start.Key() != usualStart {
		b = g.Start.AppendEPD(b)
	}
	b = append(b, 0)
	for _, move := range g.Moves {
		b = binary.LittleEndian.AppendUint16(b, uint16(move.From())|uint16(move.To())<<6|uint16(move.Promotion())<<12)
	}
	m.buffer = b
	return xxh3.Hash128(b).Bytes()
}

// DedupeKey is what the selection compares to find duplicates. A game that has none is always kept.
func (m *Matcher) DedupeKey(g *replay.Game) (key ID, has bool) {
	switch {
	case m.selection.Dedupe == SameGame:
		return m.ID(g), true
	case m.selection.Dedupe == SameMoves && len(g.Moves) > 0:
		return m.hashMoves(m.buffer[:0], g), true
	}
	return ID{}, false
}
