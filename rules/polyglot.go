package rules

// Where each kind of number starts in polyglotNumbers, after those of the pieces.
const (
	castlingNumbers  = 768
	enPassantNumbers = 772
	turnNumber       = 780
)

// PolyglotKey is the hash by which a Polyglot opening book knows a position of ordinary chess. Unlike
// [Position.Key], it counts an en passant square whenever a pawn stands ready to capture, legally or not.
func (p *Position) PolyglotKey() (key uint64) {
	for s := range p.Occupied().All() {
		role, c := p.At(s)
		piece := 2*int(role-Pawn) + int(c.Other())
		key ^= polyglotNumbers[64*piece+int(s)]
	}
	for rook := range p.castling.All() {
		_, c := p.At(rook)
		right := castlingNumbers + 2*int(c)
		if rook < p.kings[c] {
			right++
		}
		key ^= polyglotNumbers[right]
	}
	if p.passed != 0 && p.Attacks(p.pieces(p.turn, Pawn)).Has(p.passed) {
		key ^= polyglotNumbers[enPassantNumbers+p.passed.File()]
	}
	if p.turn == White {
		key ^= polyglotNumbers[turnNumber]
	}
	return key
}
