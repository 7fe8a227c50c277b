package rules

import (
	"errors"
	"strings"
)

// Side is a side of the board to castle on.
type Side uint8

// The sides. NoSide is for a move that is not written as castling.
const (
	NoSide Side = iota
	Kingside
	Queenside
)

// SAN is what a written move says, before a position gives it a meaning.
// Files and ranks count from 1, and 0 means that the text leaves them out.
type SAN struct {
	Role               Role // NoRole for any piece, as in UCI
	FromFile, FromRank uint8
	ToFile, ToRank     uint8
	Promotion          Role
	Capture            bool // matters only for a pawn whose file is not given
	Castle             Side
	Null               bool
	Drop               bool // the piece comes from a pocket
}

// The errors of [Position.Resolve]. [Position.Explain] gives the details.
var (
	ErrIllegal   = errors.New("illegal move")
	ErrAmbiguous = errors.New("ambiguous move")
)

var errNotSAN = errors.New("not a move in standard algebraic notation")

// ParseSAN reads a move in English SAN, or in UCI. Capture and check marks are optional.
func ParseSAN(text string) (SAN, error) {
	if n := len(text); n > 0 && (text[n-1] == '+' || text[n-1] == '#') {
		text = text[:n-1]
	}
	switch text {
	case "O-O":
		return SAN{Castle: Kingside}, nil
	case "O-O-O":
		return SAN{Castle: Queenside}, nil
	case "--", "0000":
		return SAN{Null: true}, nil
	case "":
		return SAN{}, errNotSAN
	}
	if piece, square, isDrop := strings.Cut(text, "@"); isDrop {
		return parseDrop(piece, square)
	}
	s := SAN{Role: Pawn}
	lettered := roleOfLetter[text[0]] > Pawn
	if lettered {
		s.Role = roleOfLetter[text[0]]
		text = text[1:]
	}
	// takeLast removes the last byte if it is one of count from first, and returns its number.
	takeLast := func(first, count byte) (number uint8) {
		if n := len(text); n > 0 && text[n-1]-first < count {
			number = text[n-1] - first + 1
			text = text[:n-1]
		}
		return number
	}
	if n := len(text); n > 2 && text[n-1] >= 'A' && roleOfLetter[text[n-1]&^0x20] > Pawn {
		s.Promotion = roleOfLetter[text[n-1]&^0x20]
		text = text[:n-1]
		takeLast('=', 1)
	}
	s.ToRank = takeLast('1', 8)
	s.ToFile = takeLast('a', 8)
	s.Capture = takeLast('x', 1) != 0
	s.FromRank = takeLast('1', 8)
	s.FromFile = takeLast('a', 8)
	if text != "" || s.ToRank == 0 || s.ToFile == 0 {
		return SAN{}, errNotSAN
	}
	if !lettered && s.FromRank != 0 && s.FromFile != 0 {
		s.Role = NoRole
	}
	return s, nil
}

// Resolve finds the one legal move that fits s, or returns [ErrIllegal] or
// [ErrAmbiguous]. A king that moves to its castling square, or onto its rook, castles.
func (p *Position) Resolve(s SAN) (Move, error) {
	var buffer [16]Move
	switch fits := p.appendFits(buffer[:0], s, true); len(fits) {
	case 0:
		return 0, ErrIllegal
	case 1:
		return fits[0], nil
	}
	return 0, ErrAmbiguous
}

func (p *Position) appendFits(dst []Move, s SAN, onlyLegal bool) []Move {
	switch {
	case p.isStopped():
		return dst
	case s.Null:
		return p.appendIfLegal(dst, nullMove)
	case s.Drop:
		return p.appendIfLegal(dst, newDrop(s.Role&7, lowest(s.targets())))
	}
	if s.Castle == NoSide {
		for _, m := range p.appendMoves(dst, p.movers(s), s.targets(), onlyLegal) {
			if s.allows(m) {
				dst = append(dst, m) // filters in place
			}
		}
	}
	side := p.castlingMeant(s)
	if len(dst) > 0 || side == NoSide {
		return dst
	}
	if rooks := p.castlingRooks(side); rooks != 0 {
		if m, fault, _ := p.castle(lowest(rooks)); fault == castlingAllowed {
			dst = append(dst, m)
		}
	}
	return dst
}

func (p *Position) appendIfLegal(dst []Move, m Move) []Move {
	if p.IsLegal(m) {
		return append(dst, m)
	}
	return dst
}

// allows applies what squares alone do not say: the promotion, and that a bare
// square is never a capture.
func (s SAN) allows(m Move) bool {
	if s.Promotion != NoRole && s.Promotion != m.Promotion() {
		return false
	}
	return s.Role != Pawn || s.FromFile != 0 || s.Capture == (m.Captured() != NoRole)
}

// movers is the pieces that s may mean.
func (p *Position) movers(s SAN) Bitboard {
	pieces := p.byColor[p.turn&1] & squaresOn(s.FromFile, s.FromRank)
	if s.Role != NoRole {
		pieces &= p.byRole[s.Role&7]
	}
	return pieces
}

func (s SAN) targets() Bitboard { return squaresOn(s.ToFile, s.ToRank) }

func squaresOn(file, rank uint8) Bitboard {
	set := everySquare
	if file != 0 {
		set &= fileA << ((file - 1) & 7)
	}
	if rank != 0 {
		set &= rank1 << ((rank - 1) & 7 * 8)
	}
	return set
}

// castlingMeant is the side that s castles on, even if written as a king's move.
func (p *Position) castlingMeant(s SAN) Side {
	king := p.kings[p.turn&1]
	if s.Castle != NoSide || s.Promotion != NoRole || p.movers(s) != king.Bitboard() {
		return s.Castle
	}
	for side := Kingside; side <= Queenside; side++ {
		if rooks := p.castlingRooks(side); rooks != 0 {
			kingTo, _ := castlingTargets(king, lowest(rooks))
			if to := s.targets(); to == rooks || to == kingTo.Bitboard() && between[king&63][kingTo&63] != 0 {
				return side
			}
		}
	}
	return NoSide
}
