package rules

// Position is a board with the side to move, its rights and its counters.
type Position struct {
	byRole   [8]Bitboard // byRole[NoRole] stays empty, so that a capture needs no branch
	byColor  [2]Bitboard
	castling Bitboard // the rooks that may still castle
	roles    [64]Role
	kings    [2]Square // of no meaning for a side that has not just one
	passed   Square    // the square that a pawn has just skipped, or 0
	turn     Color
	inCheck  bool
	chess960 bool
	variant  Variant // Standard for Chess960 too, so that one test for 0 finds the rules of chess
	given    checkCount
	quiet    int32 // plies since a capture or a pawn move
	ply      int32
	promoted Bitboard // the pieces that were pawns, in Crazyhouse alone
	pockets  pockets
}

const backRankOrder = "RNBQKBNR"

var startPosition = func() (p Position) {
	for file := range 8 {
		role := roleOfLetter[backRankOrder[file]]
		p.put(White, role, squareAt(file, 0))
		p.put(White, Pawn, squareAt(file, 1))
		p.put(Black, Pawn, squareAt(file, 6))
		p.put(Black, role, squareAt(file, 7))
	}
	p.castling = p.byRole[Rook]
	return p
}()

// Start is the initial position of ordinary chess.
func Start() Position { return startPosition }

// Turn is the side to move.
func (p *Position) Turn() Color { return p.turn }

// Ply counts the half-moves before this position: 0 when White is to play move 1.
func (p *Position) Ply() int { return int(p.ply) }

// QuietPlies counts the half-moves since a capture or a pawn move, as the fifty-move rule does.
func (p *Position) QuietPlies() int { return int(p.quiet) }

// EnPassantSquare is the square that a pawn has just passed over, whether or not it
// can be taken there. After any other move there is none.
func (p *Position) EnPassantSquare() (s Square, ok bool) { return p.passed, p.passed != 0 }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.inCheck }

// IsChess960 reports whether the position follows Chess960's castling rules, as one of another variant may too.
func (p *Position) IsChess960() bool { return p.chess960 }

// At is the piece on a square. The role is NoRole if the square is empty.
func (p *Position) At(s Square) (Role, Color) {
	return p.roles[s&63], Color(p.byColor[Black] >> (s & 63) & 1)
}

func (p *Position) pieces(c Color, r Role) Bitboard { return p.byColor[c&1] & p.byRole[r&7] }

// Occupied is the squares that hold any piece.
func (p *Position) Occupied() Bitboard { return p.byColor[White] | p.byColor[Black] }

// Mirror is the position with the colours swapped and the ranks reversed. The move number stays.
func (p *Position) Mirror() Position {
	mirror := Position{turn: p.turn.Other(), inCheck: p.inCheck, chess960: p.chess960, quiet: p.quiet, ply: p.ply ^ 1}
	for s := range p.Occupied().All() {
		role, c := p.At(s)
		mirror.put(c.Other(), role, s^56)
	}
	mirror.castling = p.castling.Mirror()
	mirror.variant = p.variant
	mirror.given = p.given.swapped()
	mirror.promoted = p.promoted.Mirror()
	mirror.pockets = p.pockets.swapped()
	if p.passed != 0 {
		mirror.passed = p.passed ^ 56
	}
	return mirror
}

func (p *Position) put(c Color, r Role, s Square) {
	p.byRole[r&7] |= s.Bitboard()
	p.byColor[c&1] |= s.Bitboard()
	p.roles[s&63] = r
	if r == King {
		p.kings[c&1] = s
	}
}

func (p *Position) remove(c Color, s Square) {
	p.byRole[p.roles[s&63]&7] &^= s.Bitboard()
	p.byColor[c&1] &^= s.Bitboard()
	p.roles[s&63] = NoRole
}

// attacked reports whether one of pieces, all of colour by, attacks the square.
func (p *Position) attacked(s Square, by Color, pieces, occupied Bitboard) bool {
	return anyClear(p.aimedAt(s, by)&pieces, s, occupied)
}

// aimedAt is the pieces that would attack the square on an empty board, if they
// were of colour by.
func (p *Position) aimedAt(s Square, by Color) Bitboard {
	from := &reach[by&1^1]
	s &= 63
	return from[Pawn][s]&p.byRole[Pawn] | from[Knight][s]&p.byRole[Knight] | from[King][s]&p.byRole[King] |
		from[Bishop][s]&(p.byRole[Bishop]|p.byRole[Queen]) | from[Rook][s]&(p.byRole[Rook]|p.byRole[Queen])
}

// slidersOn is the pieces on a ray that move along it.
func (p *Position) slidersOn(r *ray) Bitboard {
	return r.straight&(p.byRole[Rook]|p.byRole[Queen]) | r.diagonal&(p.byRole[Bishop]|p.byRole[Queen])
}
