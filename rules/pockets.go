package rules

import (
	"bytes"
	"fmt"
	"math/bits"
	"slices"
)

// pockets counts the pieces that each side of Crazyhouse can drop. One word keeps a Position small.
type pockets uint64

const (
	bitsForCount  = 6
	bitsForPocket = bitsForCount * int(Queen)
	// mostPieces bounds the board and the pockets together, as on Lichess. A Key has room for no more.
	mostPieces = 32
)

// onePiece is what a piece adds to the pockets, and 0 for NoRole.
func onePiece(c Color, r Role) pockets {
	return 1 << (bitsForCount * (r & 7)) >> bitsForCount << (bitsForPocket * int(c&1))
}

func (k pockets) count(c Color, r Role) int {
	return int(k >> ((bitsForPocket*int(c&1) + bitsForCount*int(r-Pawn)) & 63) & (1<<bitsForCount - 1))
}

func (k pockets) swapped() pockets {
	return k>>bitsForPocket | k&(1<<bitsForPocket-1)<<bitsForPocket
}

// append appends the pockets as a FEN has them.
func (k pockets) append(dst []byte) []byte {
	dst = append(dst, '[')
	for c := range Color(2) {
		for role := Queen; role >= Pawn; role-- {
			for range k.count(c, role) {
				dst = append(dst, roleLetters[role]|byte(c)<<5)
			}
		}
	}
	return append(dst, ']')
}

// markPromoted puts a "~" after each promoted piece of the board whose text ends dst, from an index on.
func (p *Position) markPromoted(dst []byte, start int) []byte {
	// A FEN starts with the last rank, as the mirror image does with the first.
	left, s := p.promoted.Mirror(), Square(0)
	for i := start; left != 0; i++ {
		switch c := dst[i]; {
		case c == '/' || c == '~':
		case c <= '8':
			s += Square(c - '0')
		default:
			if left.Has(s) {
				dst = slices.Insert(dst, i+1, '~')
				left &^= s.Bitboard()
			}
			s++
		}
	}
	return dst
}

// readPromotedSign records a "~" in a FEN, where it makes a difference.
func (p *Position) readPromotedSign(s Square) {
	if p.variant == Crazyhouse {
		p.promoted |= s.Bitboard() & p.officers()
	}
}

// officers is the pieces that a pawn can have become.
func (p *Position) officers() Bitboard { return p.Occupied() &^ (p.byRole[Pawn] | p.byRole[King]) }

// cutPockets splits the first field of a FEN. Pockets stand in brackets, or for Lichess as a ninth rank.
func cutPockets(field []byte) (board, letters []byte, found bool) {
	if inner, isClosed := bytes.CutSuffix(field, []byte("]")); isClosed {
		if board, letters, found = bytes.Cut(inner, []byte("[")); found {
			return board, letters, true
		}
	}
	if bytes.Count(field, []byte("/")) == 8 {
		last := bytes.LastIndexByte(field, '/')
		if letters = field[last+1:]; !bytes.ContainsAny(letters, "12345678Kk") {
			return field[:last], letters, true
		}
	}
	return field, nil, false
}

func (p *Position) readPockets(letters []byte) error {
	if string(letters) == "-" {
		letters = nil
	}
	if total := p.Occupied().Count() + len(letters); total > mostPieces {
		return fmt.Errorf("the board and the pockets have %d pieces, more than %d", total, mostPieces)
	}
	for i, c := range letters {
		role := roleOfLetter[c&^0x20]
		if role == NoRole || role == King {
			return fmt.Errorf("%q is no piece for a pocket", []rune(string(letters[i:]))[0])
		}
		p.pockets += onePiece(Color(c>>5&1), role)
	}
	return nil
}

// addPocketsTo fills the bits of a key that the board leaves free, so that keys of ordinary chess need be no larger.
// The empty squares of the last plane get a 1 for each piece in a pocket, and a 0 after each kind.
func (p *Position) addPocketsTo(k *Key) {
	var row Bitboard
	place := 0
	for c := range Color(2) {
		for role := Pawn; role <= Queen; role++ {
			count := p.pockets.count(c, role)
			row |= (1<<count - 1) << place
			place += count + 1
		}
	}
	k.planes[3] |= spread(row, ^p.Occupied())
	k.state |= uint64(gather(p.promoted, p.officers())) << extraShift
}

// takePocketsFrom undoes addPocketsTo, once the board is set.
func (p *Position) takePocketsFrom(k *Key) {
	row := gather(k.planes[3], ^p.Occupied())
	for c := range Color(2) {
		for role := Pawn; role <= Queen; role++ {
			count := bits.TrailingZeros64(uint64(^row))
			p.pockets += pockets(count) * onePiece(c, role)
			row >>= count + 1
		}
	}
	p.promoted = spread(Bitboard(uint32(k.state>>extraShift)), p.officers())
}

// spread puts the lowest bits of row on the places, one by one.
func spread(row, places Bitboard) (set Bitboard) {
	for ; row != 0; row >>= 1 {
		set |= places & -places * (row & 1)
		places &= places - 1
	}
	return set
}

// gather undoes spread.
func gather(set, places Bitboard) (row Bitboard) {
	for s := range (set & places).All() {
		row |= 1 << (places & (s.Bitboard() - 1)).Count()
	}
	return row
}
