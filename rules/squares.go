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
	DarkSquares  = Bitboard(darkSquares)
	LightSquares = ^DarkSquares
)

// FileSquares is the squares of a file, which is 0 for the a-file.
func FileSquares(file int) Bitboard { return Bitboard(fileA) << (file & 7) }

// RankSquares is the squares of a rank, which is 0 for White's back rank.
func RankSquares(rank int) Bitboard { return Bitboard(rank1) << (rank & 7 * 8) }

// Bitboard is the set that holds only this square.
func (s Square) Bitboard() Bitboard { return Bitboard(s.bit()) }

// Has reports whether the square is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bitboard() != 0 }

// Count is how many squares the set holds.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Mirror is the set with its ranks reversed, so that a1 becomes a8.
func (b Bitboard) Mirror() Bitboard { return Bitboard(bits.ReverseBytes64(uint64(b))) }

// All yields the squares, from a1 along each rank to h8.
func (b Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := uint64(b); rest != 0; rest &= rest - 1 {
			if !yield(lowest(rest)) {
				return
			}
		}
	}
}
