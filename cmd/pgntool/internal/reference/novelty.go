package reference

import (
	"bytes"
	"slices"

	"github.com/pgntool/pgntool/rules"
)

// View is a set as a game sees it, or as the game's mirror image does. It belongs to one goroutine.
type View struct {
	Set *Set
	// IsMirrored swaps the colours and reverses the ranks of each position before it is looked up.
	IsMirrored bool

	occupied   []rules.Bitboard
	candidates []int
	moves      []rules.Move
	known      []rules.PackedSAN
}

// Has reports whether the set holds a position, under the same rules: the theory of chess says nothing about a variant.
func (v *View) Has(p *rules.Position) bool {
	if !v.mayHave(p.Occupied()) {
		return false
	}
	key := v.keyOf(p)
	return v.Set.has(hashOf(&key))
}

func (v *View) mayHave(occupied rules.Bitboard) bool {
	if v.IsMirrored {
		occupied = occupied.Mirror()
	}
	return v.Set.shapes.mayHave(shapeOf(occupied))
}

func (v *View) keyOf(p *rules.Position) rules.Key {
	if v.IsMirrored {
		mirror := p.Mirror()
		return mirror.Key()
	}
	return p.Key()
}

// Novelty is the index of the move that follows the last known position of a line.
// There is none if the line ends in that position, or has no known one.
func (v *View) Novelty(start rules.Position, moves []rules.Move) (index int, found bool) {
	// The occupied squares rule out nearly every ply without a board.
	v.occupied = start.AppendOccupied(v.occupied[:0], moves)
	v.candidates = v.candidates[:0]
	for plies, occupied := range v.occupied {
		if v.mayHave(occupied) {
			v.candidates = append(v.candidates, plies)
		}
	}
	// Mostly one of the last few is known. A board can only go forward, so each try plays to more of them.
	for rest, count := v.candidates, 2; len(rest) > 0; count *= 2 {
		first := max(len(rest)-count, 0)
		if plies, isKnown := v.lastKnown(start, moves, rest[first:]); isKnown {
			return plies, plies < len(moves)
		}
		rest = rest[:first]
	}
	return 0, false
}

// lastKnown is the last of some numbers of plies after which the set has the position.
func (v *View) lastKnown(board rules.Position, moves []rules.Move, candidates []int) (last int, found bool) {
	played := 0
	for _, plies := range candidates {
		board.PlayAll(moves[played:plies])
		played = plies
		if v.Has(&board) {
			last, found = plies, true
		}
	}
	return last, found
}

// AppendKnownMoves appends the legal moves that lead to a known position: in SAN, sorted, with spaces between them.
func (v *View) AppendKnownMoves(dst []byte, p rules.Position) []byte {
	if v.IsMirrored { // the moves are those of the image
		plain := View{Set: v.Set}
		return plain.AppendKnownMoves(dst, p.Mirror())
	}
	v.moves = p.AppendLegalMoves(v.moves[:0])
	v.known = v.known[:0]
	for _, m := range v.moves {
		after := p
		after.Play(m)
		if v.Has(&after) {
			v.known = append(v.known, p.SANOf(m))
		}
	}
	slices.SortFunc(v.known, compareAsText)
	for i, san := range v.known {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = san.Append(dst)
	}
	return dst
}

func compareAsText(a, b rules.PackedSAN) int {
	var first, second [8]byte
	return bytes.Compare(a.Append(first[:0]), b.Append(second[:0]))
}
