package rules

import "math/bits"

const (
	fileA       uint64 = 0x0101010101010101
	rank1       uint64 = 0xFF
	rank8       uint64 = rank1 << 56
	darkSquares uint64 = 0xAA55AA55AA55AA55
	everySquare uint64 = 1<<64 - 1
)

var backRank = [2]uint64{rank1, rank8}

// Sliders need no magic tables: a piece reaches a square if it would on an empty
// board and nothing stands between the two.
var (
	// reach holds the attacks on an empty board, by colour, role and square.
	reach [2][8][64]uint64
	// between holds the squares strictly between two aligned squares.
	between [64][64]uint64
	// behind holds, by a king's square and another, the squares that the second hides from the first.
	behind [64][64]ray
)

// ray is the squares to the edge of the board, in whichever field suits its direction.
type ray struct{ straight, diagonal uint64 }

type step struct{ file, rank int }

var (
	kingSteps   = []step{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}
	knightSteps = []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

func init() {
	for from := range Square(64) {
		traceRays(from)
		reach[White][Knight][from] = leaps(from, knightSteps...)
		reach[White][King][from] = leaps(from, kingSteps...)
	}
	reach[Black] = reach[White]
	for from := range Square(64) {
		reach[White][Pawn][from] = leaps(from, step{-1, 1}, step{1, 1})
		reach[Black][Pawn][from] = leaps(from, step{-1, -1}, step{1, -1})
	}
	fillPatterns()
}

func traceRays(from Square) {
	for _, s := range kingSteps {
		var squares uint64
		for to, ok := from.moved(s); ok; to, ok = to.moved(s) {
			between[from][to] = squares
			squares |= to.bit()
		}
		slider := Rook
		if s.file != 0 && s.rank != 0 {
			slider = Bishop
		}
		reach[White][slider][from] |= squares
		reach[White][Queen][from] |= squares
		for rest := squares; rest != 0; rest &= rest - 1 {
			blocker := lowest(rest)
			hidden := squares &^ span(from, blocker)
			if slider == Rook {
				behind[from][blocker].straight = hidden
			} else {
				behind[from][blocker].diagonal = hidden
			}
		}
	}
}

func leaps(from Square, steps ...step) (set uint64) {
	for _, s := range steps {
		if to, ok := from.moved(s); ok {
			set |= to.bit()
		}
	}
	return set
}

func (s Square) moved(by step) (Square, bool) {
	file, rank := s.File()+by.file, s.Rank()+by.rank
	return squareAt(file&7, rank&7), uint(file) < 8 && uint(rank) < 8
}

func lowest(set uint64) Square  { return Square(bits.TrailingZeros64(set)) & 63 }
func highest(set uint64) Square { return Square(bits.Len64(set)-1) & 63 }
func several(set uint64) bool   { return set&(set-1) != 0 }

// span is the squares from a to b on one line, both included.
func span(a, b Square) uint64 { return between[a&63][b&63] | a.bit() | b.bit() }

// anyClear reports whether one of the pieces has a free line to the square.
func anyClear(pieces uint64, to Square, occupied uint64) bool {
	for ; pieces != 0; pieces &= pieces - 1 {
		if between[to&63][lowest(pieces)]&occupied == 0 {
			return true
		}
	}
	return false
}
