package stats

import (
	"math/bits"
	"slices"

	"github.com/pgntool/pgntool/replay"
	"github.com/pgntool/pgntool/rules"
)

// namedPositions finds the first opening that names a position. It goes by the position's shape, which is its occupied squares.
type namedPositions struct {
	// filter is a Bloom filter of the shapes.
	filter [1 << filterWordBits]uint64
	// masks is quicker to read than three bits are to shift.
	masks   [256]uint64
	byShape map[rules.Bitboard]*namedPosition
}

type namedPosition struct {
	key       rules.Key
	line      []rules.Move
	opening   *Opening
	sameShape *namedPosition
}

const filterWordBits = 11

// filterBits picks three bits in one word of the filter, so that a test reads memory once.
func (n *namedPositions) filterBits(shape rules.Bitboard) (word, mask uint64) {
	hash := uint64(shape^shape>>29) * 0x9E3779B97F4A7C15
	return hash >> (64 - filterWordBits), n.masks[uint8(hash>>44)]
}

func (n *namedPositions) add(o *Opening, line []rules.Move) {
	if n.byShape == nil {
		n.byShape = make(map[rules.Bitboard]*namedPosition, 1<<12)
		for i := range n.masks {
			n.masks[i] = 1<<(i%19) | 1<<(19+i%22) | 1<<(41+i%23)
		}
	}
	shape, key := o.position.Occupied(), o.position.Key()
	if first := n.byShape[shape]; first.withKey(key) == nil {
		n.byShape[shape] = &namedPosition{key, line, o, first}
	}
	word, mask := n.filterBits(shape)
	n.filter[word] |= mask
}

// mayHave is 1 if a named position may have a shape, and else 0.
func (n *namedPositions) mayHave(shape rules.Bitboard) uint64 {
	word, mask := n.filterBits(shape)
	if n.filter[word]&mask == mask {
		return 1
	}
	return 0
}

// withKey looks through the positions of one shape, of which there may be none.
func (p *namedPosition) withKey(key rules.Key) *Opening {
	for ; p != nil; p = p.sameShape {
		if p.key == key {
			return p.opening
		}
	}
	return nil
}

// after is the opening that names the position after some moves. Most games take the book's own way there, and need no board.
func (p *namedPosition) after(start *rules.Position, moves []rules.Move) *Opening {
	if p == nil {
		return nil
	}
	for other := p; other != nil; other = other.sameShape {
		if slices.Equal(other.line, moves) && *start == rules.Start() {
			return other.opening
		}
	}
	board := *start
	board.PlayAll(moves)
	return p.withKey(board.Key())
}

// Classify is the last named position in a game's first 40 plies, or nil.
func (b *Book) Classify(g *replay.Game) *Opening {
	moves := g.Moves[:min(len(g.Moves), bookPlies)]
	var shapes [bookPlies + 1]rules.Bitboard
	shape := g.Start.Occupied()
	shapes[0] = shape
	likely := b.named.mayHave(shape) // a bit for each ply, the last one lowest
	for i, m := range moves {
		shape = m.Occupy(shape)
		shapes[i+1] = shape
		likely = likely<<1 | b.named.mayHave(shape)
	}
	for ; likely != 0; likely &= likely - 1 {
		ply := len(moves) - bits.TrailingZeros64(likely)
		if o := b.named.byShape[shapes[ply]].after(&g.Start, moves[:ply]); o != nil {
			return o
		}
	}
	return nil
}
