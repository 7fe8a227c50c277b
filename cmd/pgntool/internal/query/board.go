package query

import (
	"github.com/pgntool/pgntool/cmd/pgntool/internal/field"
	"github.com/pgntool/pgntool/rules"
)

// boardSet is a set of squares that has a name.
type boardSet struct {
	// within makes the function that gives those of the set's squares that are in a mask, and
	// byPosition one that reads the whole position, for when that is played anyway. One may be nil.
	within, byPosition func(mask rules.Bitboard) set
	// twin is the set that this is in the mirror image, if that is another.
	twin    string
	changes effects
	// census is set if a square is in the set by what stands on it alone.
	census bool
	// single is set if the set is always one square.
	single bool
	// ofMove is set if the starting position has no such squares.
	ofMove bool
}

var boardSets = map[string]*boardSet{
	"K": pieces(rules.White, rules.King, "k"), "k": pieces(rules.Black, rules.King, "K"),
	"Q": pieces(rules.White, rules.Queen, "q"), "q": pieces(rules.Black, rules.Queen, "Q"),
	"R": pieces(rules.White, rules.Rook, "r"), "r": pieces(rules.Black, rules.Rook, "R"),
	"B": pieces(rules.White, rules.Bishop, "b"), "b": pieces(rules.Black, rules.Bishop, "B"),
	"N": pieces(rules.White, rules.Knight, "n"), "n": pieces(rules.Black, rules.Knight, "N"),
	"P": pieces(rules.White, rules.Pawn, "p"), "p": pieces(rules.Black, rules.Pawn, "P"),

	"whites": army(rules.White, "blacks"), "blacks": army(rules.Black, "whites"),
	"empty":  {byPosition: ofPosition(emptySquares), changes: anyMove, census: true},
	"pinned": {byPosition: ofPosition((*rules.Position).Pinned), changes: anyMove},

	"isolated": pawns(isolated), "doubled": pawns(doubled), "passed": pawns(passed),

	"from": moved(origin), "to": moved(destination),
}

func (c compiler) boardSet(s *boardSet, mask rules.Bitboard) set {
	if c.mirrored && s.twin != "" {
		s = boardSets[s.twin]
	}
	switch {
	case c.atStart && s.ofMove:
		return constant(rules.Bitboard(0))
	case s.within == nil || s.byPosition != nil && c.hasPosition:
		return s.byPosition(mask)
	}
	return s.within(mask)
}

func boardNode(s *boardSet, at int) *node {
	n := &node{op: opBoard, kind: squareSet, at: at, board: s, squares: everySquare}
	n.reads = reads{stage: field.OnPly, depth: field.ReadsMoves, changes: s.changes, watched: everySquare, beyondKind: true, census: s.census, needsPosition: s.within == nil}
	return n
}

func pieces(c rules.Color, role rules.Role, twin string) *boardSet {
	s := &boardSet{twin: twin, changes: 1 << role, census: true, single: role == rules.King}
	s.within = func(mask rules.Bitboard) set {
		return func(r *field.Row) rules.Bitboard { return r.Pieces(c, role) & mask }
	}
	s.byPosition = ofPosition(func(p *rules.Position) rules.Bitboard { return p.ByRole(role) & p.ByColor(c) })
	return s
}

func ofPosition(get func(*rules.Position) rules.Bitboard) func(rules.Bitboard) set {
	return func(mask rules.Bitboard) set {
		return func(r *field.Row) rules.Bitboard { return get(r.Ply.After()) & mask }
	}
}

func army(c rules.Color, twin string) *boardSet {
	all := func(p *rules.Position) rules.Bitboard { return p.ByColor(c) }
	return &boardSet{byPosition: ofPosition(all), twin: twin, changes: anyMove, census: true}
}

func emptySquares(p *rules.Position) rules.Bitboard { return ^p.Occupied() }

// origin is empty for a drop.
func origin(m rules.Move) rules.Bitboard {
	if m.IsDrop() {
		return 0
	}
	return m.From().Bitboard()
}

func destination(m rules.Move) rules.Bitboard { return m.Destination().Bitboard() }

func moved(square func(rules.Move) rules.Bitboard) *boardSet {
	return &boardSet{changes: anyMove, single: true, ofMove: true, within: func(mask rules.Bitboard) set {
		return func(r *field.Row) rules.Bitboard {
			if r.Ply.Move.IsNull() {
				return 0
			}
			return square(r.Ply.Move) & mask
		}
	}}
}

// pawns is the pawns of both sides that a rule picks. The rule sees its own pawns move up the board.
func pawns(pick func(own, enemy rules.Bitboard) rules.Bitboard) *boardSet {
	return &boardSet{changes: 1 << rules.Pawn, within: func(mask rules.Bitboard) set {
		return func(r *field.Row) rules.Bitboard {
			white, black := r.Pieces(rules.White, rules.Pawn), r.Pieces(rules.Black, rules.Pawn)
			return (pick(white, black) | pick(black.Mirror(), white.Mirror()).Mirror()) & mask
		}
	}}
}

func isolated(own, _ rules.Bitboard) rules.Bitboard { return own &^ beside(own|above(own)|below(own)) }

func doubled(own, _ rules.Bitboard) rules.Bitboard { return own & (above(own) | below(own)) }

func passed(own, enemy rules.Bitboard) rules.Bitboard { return own &^ below(enemy|beside(enemy)) }

// above is the squares that lie on the file of one in the set, and on a higher rank.
func above(b rules.Bitboard) rules.Bitboard {
	b |= b << 8
	b |= b << 16
	b |= b << 32
	return b << 8
}

func below(b rules.Bitboard) rules.Bitboard { return above(b.Mirror()).Mirror() }

func beside(b rules.Bitboard) rules.Bitboard {
	return b&^rules.FileSquares(0)>>1 | b&^rules.FileSquares(7)<<1
}
