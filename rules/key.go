package rules

// Key identifies a position as the repetition rule does: the pieces, the side to move, the castling
// rights, a legal en passant capture, and the variant with its pockets or checks. It is exact, not a
// hash. Keys compare with == and serve as map keys.
type Key struct {
	planes [4]Bitboard // the three bits of each square's role, and the black pieces
	state  uint64      // rights on the back ranks, and between them the fields below
}

const (
	passedShift  = 8
	turnShift    = 16
	variantShift = 17
	// The 32 bits from here on hold the checks that were given, or the promoted pieces.
	extraShift = 24
)

// Key is the position's identity.
func (p *Position) Key() Key {
	if p.variant != Standard {
		return p.variantKey()
	}
	return p.boardKey()
}

func (p *Position) variantKey() Key {
	k := p.boardKey()
	k.state |= uint64(p.variant)<<variantShift | uint64(p.given)<<extraShift
	if p.variant == Crazyhouse {
		p.addPocketsTo(&k)
	}
	return k
}

// boardKey is the key that the position would have in ordinary chess.
func (p *Position) boardKey() Key {
	r := &p.byRole
	return Key{
		planes: [4]Bitboard{r[Pawn] | r[Bishop] | r[Queen], r[Knight] | r[Bishop] | r[King], r[Rook] | r[Queen] | r[King], p.byColor[Black]},
		state:  uint64(p.castling) | uint64(p.legalPassed())<<passedShift | uint64(p.turn)<<turnShift,
	}
}

// Variant is that of the position, but Standard for Chess960.
func (k Key) Variant() Variant { return Variant(k.state >> variantShift & 15) }

// TopRanks is the pieces on the seventh and eighth ranks, which a FEN starts with. It is exact, not a hash.
func (k Key) TopRanks() uint64 {
	const shift = 48
	black := k.planes[3] & (k.planes[0] | k.planes[1] | k.planes[2]) // the empty squares can hold pockets
	return uint64(k.planes[0]>>shift | k.planes[1]>>shift<<16 | k.planes[2]>>shift<<32 | black>>shift<<48)
}

// Position is the position that the key stands for, at move 1. It is Chess960
// only if its castling rights are impossible in ordinary chess.
func (k Key) Position() Position {
	var p Position
	for set := k.planes[0] | k.planes[1] | k.planes[2]; set != 0; set &= set - 1 {
		s := lowest(set)
		role := Role(k.planes[0]>>s&1 | k.planes[1]>>s&1<<1 | k.planes[2]>>s&1<<2)
		p.put(Color(k.planes[3]>>s&1), role, s)
	}
	p.castling = Bitboard(k.state) & (rank1 | rank8)
	p.passed = Square(k.state >> passedShift & 63)
	p.turn = Color(k.state >> turnShift & 1)
	p.ply = int32(p.turn)
	p.chess960 = p.needsChess960()
	p.variant = k.Variant()
	switch p.variant {
	case Crazyhouse:
		p.takePocketsFrom(&k)
	case ThreeCheck:
		p.given = checkCount(k.state >> extraShift)
	}
	p.inCheck = p.isChecked(p.turn)
	return p
}
