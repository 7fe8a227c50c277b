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
	candidates []candidate
	moves      []rules.Move
	known      []rules.PackedSAN
}

// candidate is a position of a line that the set may have.
type candidate struct {
	plies int
	hash  hash
}

// Has reports whether the set holds a position.
func (v *View) Has(p *rules.Position) bool { return v.mayHave(p.Occupied()) && v.Set.has(v.hashOf(p)) }

func (v *View) mayHave(occupied rules.Bitboard) bool {
	if v.IsMirrored {
		occupied = occupied.Mirror()
	}
	return v.Set.shapes.mayHave(shapeOf(occupied))
}

func (v *View) hashOf(p *rules.Position) hash {
	if v.IsMirrored {
		mirror := p.Mirror()
		return hashOf(&mirror)
	}
	return hashOf(p)
}

// Novelty is the index of the move that follows the last known position of a line.
// There is none if the line ends in that position, or has no known one.
func (v *View) Novelty(start rules.Position, moves []rules.Move) (index int, found bool) {
	v.findCandidates(start, moves)
	for _, c := range slices.Backward(v.candidates) {
		if v.Set.has(c.hash) {
			return c.plies, c.plies < len(moves)
		}
	}
	return 0, false
}

// findCandidates goes by the occupied squares, which rule out nearly every ply without a board.
func (v *View) findCandidates(board rules.Position, moves []rules.Move) {
	v.occupied = board.AppendOccupied(v.occupied[:0], moves)
	v.candidates = v.candidates[:0]
	for plies, occupied := range v.occupied {
		if v.mayHave(occupied) {
			v.candidates = append(v.candidates, candidate{plies: plies})
		}
	}
	played := 0
	for i := range v.candidates {
		c := &v.candidates[i]
		board.PlayAll(moves[played:c.plies])
		played = c.plies
		c.hash = v.hashOf(&board)
	}
}

// AppendKnownMoves appends the legal moves that lead to a known position: in SAN, sorted, with spaces between them.
func (v *View) AppendKnownMoves(dst []byte, p rules.Position) []byte {
	if v.IsMirrored {
		p = p.Mirror()
	}
	image := View{Set: v.Set} // p is mirrored already
	v.moves = p.AppendLegalMoves(v.moves[:0])
	v.known = v.known[:0]
	for _, m := range v.moves {
		after := p
		after.Play(m)
		if image.Has(&after) {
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
