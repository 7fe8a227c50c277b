// Package polyglot knows how Polyglot opening books identify a position.
package polyglot

import "github.com/pgntool/pgntool/rules"

// Where each kind of number starts, after those of the pieces.
const (
	castlingNumbers  = 768
	enPassantNumbers = 772
	turnNumber       = 780
)

// Key is the position's Zobrist hash.
func Key(p *rules.Position) (key uint64) {
	for s := range rules.Bitboard(p.Occupied()).All() {
		role, c := p.At(s)
		piece := 2*int(role-rules.Pawn) + int(c.Other())
		key ^= numbers[64*piece+int(s)]
	}
	for rook := range p.CastlingRooks().All() {
		_, c := p.At(rook)
		right := castlingNumbers + 2*int(c)
		if king := p.ByRole(rules.King) & p.ByColor(c); rook.Bitboard() < king {
			right++
		}
		key ^= numbers[right]
	}
	// The file counts whenever a pawn stands ready to capture, legally or not.
	skipped, isDoubleStep := p.EnPassantSquare()
	if isDoubleStep && p.Attacks(p.ByRole(rules.Pawn)&p.ByColor(p.Turn())).Has(skipped) {
		key ^= numbers[enPassantNumbers+skipped.File()]
	}
	if p.Turn() == rules.White {
		key ^= numbers[turnNumber]
	}
	return key
}
