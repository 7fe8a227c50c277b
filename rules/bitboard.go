package rules

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares, one bit each, with a1 lowest. Sets combine with
// the operators &, | and &^.
type Bitboard uint64

// The squares of each colour.
const (
	DarkSquares  Bitboard = 0xAA55AA55AA55AA55
	LightSquares          = ^DarkSquares
)

const (
	fileA       Bitboard = 0x0101010101010101
	rank1       Bitboard = 0xFF
	rank8       Bitboard = rank1 << 56
	everySquare Bitboard = 1<<64 - 1
)

var backRank = [2]Bitboard{rank1, rank8}

// FileSquares is the squares of a file, which is 0 for the a-file.
func FileSquares(file int) Bitboard { return fileA << (file & 7) }

// RankSquares is the squares of a rank, which is 0 for White's back rank.
func RankSquares(rank int) Bitboard { return rank1 << (rank & 7 * 8) }

// Bitboard is the set that holds only this square.
func (s Square) Bitboard() Bitboard { return 1 << (s & 63) }

// Has reports whether the square is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bitboard() != 0 }

// Count is how many squares the set holds.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Mirror is the set with its ranks reversed, so that a1 becomes a8.
func (b Bitboard) Mirror() Bitboard { return Bitboard(bits.ReverseBytes64(uint64(b))) }

// All yields the squares, from a1 along each rank to h8.
func (b Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0; rest &= rest - 1 {
			if !yield(lowest(rest)) {
				return
			}
		}
	}
}

func lowest(set Bitboard) Square  { return Square(bits.TrailingZeros64(uint64(set))) & 63 }
func highest(set Bitboard) Square { return Square(bits.Len64(uint64(set))-1) & 63 }
func several(set Bitboard) bool   { return set&(set-1) != 0 }
