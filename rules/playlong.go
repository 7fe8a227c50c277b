package rules

import "slices"

// PlayLong is [Position.PlayPacked] for moves that name both their squares, such as "g1f3", "Ng1-f3" and "e4xd5+".
// It plays texts for as long as each is a legal move of that kind or castling, and appends those moves to dst.
// It does not test the marks for a capture and a check, and stops at a promotion. In a variant it plays nothing.
func (p *Position) PlayLong(dst []Move, texts []PackedSAN) []Move {
	if p.variant != Standard {
		return dst
	}
	dst = slices.Grow(dst, len(texts))
	moves := dst[len(dst):][:len(texts)]
	n := 0
	for ; n < len(texts); n++ {
		end := p.playPlainLong(moves, texts, n)
		if end > n {
			p.catchUp(moves[end-1], end-n)
		}
		n = end
		if n == len(texts) {
			break
		}
		moves[n] = p.playUnusualLong(texts[n])
		if moves[n] == 0 {
			break
		}
	}
	return dst[:len(dst)+n]
}

// playPlainLong plays the moves from an index on that are not special, and returns where it stops. It leaves the rest to catchUp.
func (p *Position) playPlainLong(moves []Move, texts []PackedSAN, n int) int {
	for ; n < len(texts); n++ {
		roles, from, to := splitLong(texts[n])
		us, role := p.turn&1, p.roles[from&63]&7
		ours, theirs := p.byColor[us], p.byColor[us^1]
		mover, target := from.Bitboard(), to.Bitboard()
		targets := p.plainAims(role, from) &^ promotionSquares[role]
		if roles>>role&1 == 0 || ours&mover == 0 || targets&target == 0 || between[from&63][to&63]&(ours|theirs) != 0 {
			break
		}
		m := newMove(role, from, to, p.roles[to&63])
		// As in playPattern, the kings need a closer look only if a line through from or the mover aims at one.
		enemyKing := p.kings[us^1] & 63
		pinning := p.slidersOn(&behind[p.kings[us]&63][from&63]) & theirs
		uncovered := p.slidersOn(&behind[enemyKing][from&63]) & ours
		if pinning|uncovered|reach[us^1][role][enemyKing]&target != 0 || role == King || p.inCheck {
			if p.exposesKing(m) {
				break
			}
			p.inCheck = p.givesCheck(m)
			if role == King {
				p.kings[us] = to
			}
		}
		p.movePiece(m)
		moves[n] = m
	}
	return n
}

// playUnusualLong serves castling and en passant. It returns 0 for any other move.
func (p *Position) playUnusualLong(text PackedSAN) Move {
	roles, from, to := splitLong(text)
	if roles>>p.roles[from&63]&1 == 0 {
		return p.playQuietCastling(text)
	}
	if m := p.playQuietCastling(castlingInUCI(text, p.turn)); m != 0 {
		return m
	}
	m, err := p.Resolve(SAN{
		FromFile: uint8(from.File() + 1), FromRank: uint8(from.Rank() + 1),
		ToFile: uint8(to.File() + 1), ToRank: uint8(to.Rank() + 1),
	})
	if err != nil {
		return 0
	}
	p.Play(m)
	return m
}

// castlingInUCI is the SAN for the text with which a side castles in ordinary chess, or 0.
func castlingInUCI(text PackedSAN, side Color) PackedSAN {
	const short, long, toLastRank = 'e' | '1'<<8 | 'g'<<16 | '1'<<24, 'e' | '1'<<8 | 'c'<<16 | '1'<<24, 7<<8 | 7<<24
	switch text - toLastRank*PackedSAN(side) {
	case short:
		return kingsideSAN
	case long:
		return queensideSAN
	}
	return 0
}

// splitLong takes a long move apart. roles has a bit for each role that the text allows, and is 0 if that is no such move.
// Which parts a move has cannot be predicted, so tables stand in for the branches.
func splitLong(text PackedSAN) (roles uint8, from, to Square) {
	const firstSquare, anySquare = 'a' | '1'<<8, 0x0707
	lead := &longLeads[byte(text)]
	text >>= lead.bits & 63
	origin := text&0xFFFF - firstSquare
	text >>= 16
	text >>= linkBits[byte(text)] & 63
	target := text&0xFFFF - firstSquare
	text >>= 16
	if (origin|target)&^anySquare != 0 || text != PackedSAN(checkMarks[byte(text)]) {
		return 0, 0, 0
	}
	return lead.roles, Square(origin | origin>>5), Square(target | target>>5)
}

// longLead is what the first byte of a long move says: the roles that may move, and the size of a piece's letter.
type longLead struct{ roles, bits uint8 }

const anyRole = 1<<(King+1) - 1<<Pawn

var (
	longLeads = [256]longLead{
		'N': {1 << Knight, 8}, 'B': {1 << Bishop, 8}, 'R': {1 << Rook, 8}, 'Q': {1 << Queen, 8}, 'K': {1 << King, 8},
		'a': {anyRole, 0}, 'b': {anyRole, 0}, 'c': {anyRole, 0}, 'd': {anyRole, 0},
		'e': {anyRole, 0}, 'f': {anyRole, 0}, 'g': {anyRole, 0}, 'h': {anyRole, 0},
	}
	linkBits   = [256]uint8{'-': 8, 'x': 8}
	checkMarks = [256]byte{'+': '+', '#': '#'}
)
