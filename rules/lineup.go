package rules

import (
	"math/bits"
	"slices"
)

// Lineup numbers the pieces of a position of ordinary chess or Chess960, so that a move fits one
// byte, its code: which piece, and then where to. Packed games store these codes, so they never change.
//
// It keeps the board sound, but does not look for checks or blocked lines.
type Lineup struct {
	members [64]member
	// squares says where each member stands, or stood when it was taken.
	squares  [128]Square
	castling Bitboard // the rooks that had their right at the start
	turn     Color
	codes    *codeTable
}

// member is one piece of a lineup: its role, its colour, and its number among those alike. 0 is an empty square.
type member uint8

func newMember(c Color, r Role, number uint8) member {
	return member(r) | member(c)<<3 | member(number)<<4
}

func (m member) role() Role { return Role(m & 7) }

// kind is the role and the colour.
func (m member) kind() member { return m & 15 }

// Set numbers the pieces of each kind by rank from their own side, and then by file.
// It reports false if there are more of a kind than codes exist for.
func (l *Lineup) Set(p *Position) (fits bool) {
	*l = Lineup{castling: p.castling, turn: p.turn, codes: codeTables()}
	for c := range Color(2) {
		var counts [8]uint8
		own := [2]Bitboard{p.byColor[White], p.byColor[Black].Mirror()}[c]
		for ; own != 0; own &= own - 1 {
			s := lowest(own).seenBy(c)
			role := p.roles[s]
			if counts[role] == codeRanges[role].members {
				return false
			}
			l.put(newMember(c, role, counts[role]), s)
			counts[role]++
		}
	}
	return true
}

// seenBy mirrors a square for Black.
func (s Square) seenBy(c Color) Square { return s ^ Square(c&1)*56 }

func (l *Lineup) put(m member, s Square) {
	l.members[s&63] = m
	l.squares[m&127] = s
}

func (l *Lineup) isOnBoard(m member) bool { return l.members[l.squares[m&127]&63] == m }

// Play appends the moves that some codes stand for. It reports false if one stands for none.
func (l *Lineup) Play(dst []Move, codes []byte) (_ []Move, ok bool) {
	start := len(dst)
	dst = slices.Grow(dst, len(codes))[:start+len(codes)]
	moves := dst[start:]
	for played := 0; ; played++ {
		plain := l.playPlain(moves[played:], codes[played:])
		l.turn ^= Color(plain & 1)
		if played += plain; played == len(codes) {
			return dst, true
		}
		if moves[played] = l.playSpecial(l.codes.meaning(l.turn, codes[played])); moves[played] == 0 {
			return dst[:start], false
		}
		l.turn ^= 1
	}
}

// playPlain stops before a code that castles, promotes, takes en passant, passes or is wrong. Inlined, it would lose its registers.
//
//go:noinline
func (l *Lineup) playPlain(moves []Move, codes []byte) (played int) {
	table, side := l.codes, l.turn
	moves = moves[:len(codes)]
	for ; played < len(moves); played++ {
		meaning := table.meaning(side^Color(played), codes[played])
		mover := uint(meaning.mover) & 127
		from := uint(l.squares[mover]) & 63
		to := uint(meaning.targets[from])
		if to >= uint(isSpecial) || uint(l.members[from]) != mover {
			break
		}
		roles := uint(meaning.roles[l.members[to].kind()])
		if roles == 0 {
			break
		}
		moves[played] = Move(from | to<<toShift | roles<<roleShift)
		l.members[from] = 0
		l.members[to] = member(mover)
		l.squares[mover] = Square(to)
	}
	return played
}

// playSpecial returns the zero Move for a code that is wrong.
func (l *Lineup) playSpecial(meaning *codeMeaning) Move {
	mover := meaning.mover
	from := l.squares[mover&127] & 63
	switch to := meaning.targets[from]; {
	case to == offBoard || !l.isOnBoard(mover):
		return 0
	case to < isSpecial:
		return l.takeEnPassant(mover, from, to)
	case mover.role() == King:
		return l.castleOrPass(meaning.side, from)
	default:
		return l.promote(meaning, from, to-isSpecial)
	}
}

func (l *Lineup) castleOrPass(side Side, from Square) Move {
	if side == NoSide {
		return nullMove
	}
	rooks := rooksOnSide(l.castling&backRank[l.turn&1], from, side)
	king, rookFrom := l.members[from&63], lowest(rooks)
	rook := l.members[rookFrom]
	if rooks == 0 || rook.kind() != newMember(l.turn, Rook, 0) || from.Rank() != rookFrom.Rank() {
		return 0
	}
	l.members[from&63], l.members[rookFrom] = 0, 0
	kingTo, rookTo := castlingTargets(from, rookFrom)
	if l.members[kingTo&63]|l.members[rookTo&63] != 0 {
		return 0
	}
	l.put(king, kingTo)
	l.put(rook, rookTo)
	return newMove(King, from, rookFrom, NoRole) | castleFlag
}

// promote gives the new queen the lowest number that is free.
func (l *Lineup) promote(meaning *codeMeaning, from, to Square) Move {
	victim := l.members[to&63]
	if meaning.roles[victim.kind()] == 0 {
		return 0
	}
	for number := range codeRanges[Queen].members {
		if queen := newMember(l.turn, Queen, number); !l.isOnBoard(queen) {
			l.members[from&63] = 0
			l.put(queen, to)
			return newMove(Pawn, from, to, victim.role()) | Move(Queen)<<promotionShift
		}
	}
	return 0
}

func (l *Lineup) takeEnPassant(mover member, from, to Square) Move {
	const sixthRank = 5
	m := newMove(Pawn, from, to, Pawn) | enPassantFlag
	isPawns := mover.role() == Pawn && l.members[m.victim()&63].kind() == newMember(l.turn^1, Pawn, 0)
	if !isPawns || l.members[to&63] != 0 || from.File() == to.File() || to.seenBy(l.turn).Rank() != sixthRank {
		return 0
	}
	l.members[from&63], l.members[m.victim()&63] = 0, 0
	l.put(mover, to)
	return m
}

// AppendCodes plays legal moves, and appends their codes. It stops and reports false at one that has
// none: a promotion to a fourth queen, or to any other piece.
func (l *Lineup) AppendCodes(dst []byte, moves []Move) (_ []byte, fits bool) {
	var buffer [1]Move
	start, steps := len(dst), stepTables()
	dst = slices.Grow(dst, len(moves))[:start+len(moves)]
	codes := dst[start:]
	for coded := 0; ; coded++ {
		plain := l.codePlain(codes[coded:], moves[coded:], steps)
		l.turn ^= Color(plain & 1)
		if coded += plain; coded == len(moves) {
			return dst, true
		}
		codes[coded] = l.codeOf(moves[coded], steps)
		if decoded, ok := l.Play(buffer[:0], codes[coded:coded+1]); !ok || decoded[0] != moves[coded] {
			return dst[:start+coded], false
		}
	}
}

// codePlain stops before a move that is special, or that does not fit the pieces.
//
//go:noinline
func (l *Lineup) codePlain(codes []byte, moves []Move, steps *stepTable) (coded int) {
	codes = codes[:len(moves)]
	for side := l.turn & 1; coded < len(moves); coded, side = coded+1, side^1 {
		m := moves[coded]
		mover := l.members[m.From()]
		roles := Move(mover.role()) | Move(l.members[m.To()].role())<<(capturedShift-roleShift)
		if m>>promotionShift != roles<<(roleShift-promotionShift) || mover == 0 || Color(mover>>3&1) != side {
			break
		}
		codes[coded] = steps.codeOf(mover, m, side)
		l.members[m.From()] = 0
		l.put(mover, m.To())
	}
	return coded
}

func (l *Lineup) codeOf(m Move, steps *stepTable) byte {
	switch {
	case m.IsNull():
		return passCode
	case m.IsCastle() && m.To() > m.From():
		return kingsideCode
	case m.IsCastle():
		return queensideCode
	}
	return steps.codeOf(l.members[m.From()], m, l.turn)
}

// Pieces is how many are on the board.
func (l *Lineup) Pieces() (count int) {
	const eachByte = 0x0101010101010101
	for rank := range 8 {
		count += bits.OnesCount64((loadRank((*[8]member)(l.members[rank*8:])) + 0x7F*eachByte) & (0x80 * eachByte))
	}
	return count
}

// Finish makes p, the position that the lineup was set to, the one after the moves that it has played.
func (l *Lineup) Finish(p *Position, moves []Move) {
	if len(moves) == 0 {
		return
	}
	if l.mayCastle(p, White) || l.mayCastle(p, Black) {
		p.loseRights(moves)
	} else {
		p.castling = 0
	}
	quiet := 0
	for quiet < len(moves) && moves[len(moves)-1-quiet].isQuiet() {
		quiet++
	}
	if quiet < len(moves) {
		p.quiet = 0
	}
	p.quiet += int32(quiet)
	p.turn = l.turn
	l.copyBoard(p)
	p.settle(moves[len(moves)-1], len(moves))
}

// mayCastle is false once a king stands elsewhere than at the start, as in nearly every game.
func (l *Lineup) mayCastle(start *Position, c Color) bool {
	return l.squares[newMember(c, King, 0)] == start.kings[c]
}

func (p *Position) loseRights(moves []Move) {
	for i, m := range moves {
		if !m.IsNull() {
			p.castling &^= m.From().Bitboard() | m.To().Bitboard() | rightsLost[(p.turn^Color(i))&1][m.Role()]
		}
	}
}

// copyBoard takes a rank at a time, and gathers one bit of each of its members with a multiplication.
func (l *Lineup) copyBoard(p *Position) {
	const eachByte, gather = 0x0101010101010101, 0x0102040810204080
	var low, middle, high, black Bitboard
	for rank := 7; rank >= 0; rank-- {
		word := Bitboard(loadRank((*[8]member)(l.members[rank*8:])))
		storeRank((*[8]Role)(p.roles[rank*8:]), uint64(word&(7*eachByte)))
		low = low<<8 | word&eachByte*gather>>56
		middle = middle<<8 | word>>1&eachByte*gather>>56
		high = high<<8 | word>>2&eachByte*gather>>56
		black = black<<8 | word>>3&eachByte*gather>>56
	}
	p.byRole = [8]Bitboard{Pawn: low &^ (middle | high), Knight: middle &^ (low | high), Bishop: low & middle, Rook: high &^ (low | middle), Queen: high & low, King: high & middle}
	p.byColor = [2]Bitboard{White: (low | middle | high) &^ black, Black: black}
}

// The compiler makes one load of loadRank, and one store of storeRank.

func loadRank(m *[8]member) uint64 {
	return uint64(m[0]) | uint64(m[1])<<8 | uint64(m[2])<<16 | uint64(m[3])<<24 | uint64(m[4])<<32 | uint64(m[5])<<40 | uint64(m[6])<<48 | uint64(m[7])<<56
}

func storeRank(r *[8]Role, w uint64) {
	r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7] = Role(w), Role(w>>8), Role(w>>16), Role(w>>24), Role(w>>32), Role(w>>40), Role(w>>48), Role(w>>56)
}
