package stats

import (
	"cmp"
	"strings"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// Record is what an [Example] needs besides, to be played through and written as PGN.
type Record struct {
	Site  string `json:"site,omitempty"`
	Round string `json:"round,omitempty"`
	// Variant is left out for Standard.
	Variant rules.Variant `json:"variant,omitempty"`
	// FEN is the position before the first move, unless that is the variant's usual one.
	FEN string `json:"fen,omitempty"`
	// Moves is the main line in SAN, without numbers.
	Moves string `json:"moves"`
}

// recordOf returns the buffer that it wrote the moves in, to be used again.
func recordOf(g *replay.Game, buffer []byte) (*Record, []byte) {
	buffer = buffer[:0]
	for i, san := range g.SAN() {
		if i > 0 {
			buffer = append(buffer, ' ')
		}
		buffer = san.Append(buffer)
	}
	r := &Record{Site: string(knownTag(g, "Site")), Round: string(knownTag(g, "Round")), Moves: string(buffer)}
	r.Variant = g.Start.Variant()
	if g.Start != r.Variant.Start() || r.Variant == rules.Chess960 {
		r.FEN = g.Start.FEN()
	}
	return r, buffer
}

// Start is the position before the first move.
func (r *Record) Start() (rules.Position, error) {
	if r.FEN == "" {
		return r.Variant.Start(), nil
	}
	return r.Variant.ParseFEN(r.FEN)
}

// compare orders the records of copies of one game, and puts nil last.
func (r *Record) compare(other *Record) int {
	switch {
	case r == other:
		return 0
	case r == nil:
		return 1
	case other == nil:
		return -1
	}
	return cmp.Or(
		strings.Compare(other.Round, r.Round), strings.Compare(other.Site, r.Site), cmp.Compare(other.Variant, r.Variant), strings.Compare(other.FEN, r.FEN),
	)
}
