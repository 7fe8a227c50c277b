package rules

import "slices"

// PlayPacked is the fast way to replay a game. It plays sans for as long as each is the
// canonical SAN of a legal move, and appends those moves to dst.
// [Position.Resolve] can decide about the one that it stops at.
//
// To spare a search at each check, it accepts "+" on a move that mates. In a variant, any move that wins may lack its "#".
func (p *Position) PlayPacked(dst []Move, sans []PackedSAN) []Move {
	dst = slices.Grow(dst, len(sans))
	moves := dst[len(dst):][:len(sans)]
	if p.variant != Standard {
		return dst[:len(dst)+p.playPackedInVariant(moves, sans)]
	}
	n := p.playUsual(moves, sans, 0)
	for n < len(sans) {
		moves[n] = p.playUnusual(sans[n])
		if moves[n] == 0 {
			break
		}
		n = p.playUsual(moves, sans, n+1)
	}
	return dst[:len(dst)+n]
}

// PlayMarking goes on where [Position.PlayPacked] has stopped at a check that lacks its "+". It plays
// usual moves for as long as it can, marks such checks in sans, and appends the moves to dst.
func (p *Position) PlayMarking(dst []Move, sans []PackedSAN) []Move {
	dst = slices.Grow(dst, len(sans))
	moves := dst[len(dst):][:len(sans)]
	n := 0
	for p.variant == Standard && n < len(sans) && sans[n].Mark() == 0 {
		written := sans[n]
		sans[n] = written.followedBy('+')
		end := p.playUsual(moves, sans, n)
		if end == n {
			sans[n] = written
			break
		}
		n = end
	}
	return dst[:len(dst)+n]
}

// playUsual plays the moves from an index on for as long as they have patterns, and returns where it stops.
func (p *Position) playUsual(moves []Move, sans []PackedSAN, from int) int {
	end := p.playPatterns(moves, sans, from)
	if end > from {
		p.catchUp(moves[end-1], end-from)
	}
	return end
}

// playPatternsGeneric plays the moves from an index on for as long as playPattern can, and returns where it stops.
func (p *Position) playPatternsGeneric(moves []Move, sans []PackedSAN, from int) int {
	if from >= len(sans) {
		return from
	}
	// The patterns outgrow the first cache, so each is read one move ahead.
	next := patternFor(sans[from])
	nextText := next.san
	for n := from; n < len(sans); n++ {
		e, text := next, nextText
		next = patternFor(sans[min(n+1, len(sans)-1)])
		nextText = next.san
		m := p.playPattern(sans[n], e, text == sans[n])
		if m == 0 {
			return n
		}
		moves[n] = m
	}
	return len(sans)
}

// playPattern plays a move that has a pattern, but leaves the rest to catchUp. It returns 0 for any other.
// e is the pattern in the move's slot, and found says whether that is this move's.
//
// Which piece moves cannot be predicted, so all roles share one path, and what few moves
// need lies behind branches that are rarely taken.
func (p *Position) playPattern(san PackedSAN, e *pattern, found bool) Move {
	us := p.turn & 1
	ours, theirs := p.byColor[us], p.byColor[us^1]
	// Work backwards from the target square.
	mover := e.origins[us] & p.byRole[e.role&7] & ours
	if !found {
		e, mover = p.namedMover(san)
	} else if several(mover) {
		mover = unblocked(mover, e.to, ours|theirs)
	}
	from := lowest(mover)
	// The way must be free, and the target must hold an enemy just if the move captures.
	inTheWay := (between[e.to&63][from] | e.target) & (ours | theirs)
	if mover == 0 || several(mover) || inTheWay != e.victim || inTheWay&ours != 0 {
		return 0
	}
	// Unless a king moves or is in check, only the line through from can open on it.
	pinning := p.slidersOn(&behind[p.kings[us]&63][from]) & theirs
	uncovered := p.slidersOn(&behind[p.kings[us^1]&63][from]) & ours
	if pinning|uncovered|e.attacks[us]&p.byRole[King]&theirs != 0 || e.care != 0 || p.inCheck {
		if !p.settleKings(e, mover) {
			return 0
		}
	}
	captured, moved := p.roles[e.to&63]&7, mover|e.target
	p.byRole[captured] ^= e.victim
	p.byRole[e.role&7] ^= moved
	p.byColor[us] = ours ^ moved
	p.byColor[us^1] = theirs ^ e.victim
	p.roles[from] = NoRole
	p.roles[e.to&63] = e.role
	p.castling &^= moved
	p.quiet = (p.quiet + 1) & int32(e.staysQuiet)
	p.turn = us ^ 1
	return e.move | Move(from) | Move(captured)<<capturedShift
}

// settleKings tests that a move leaves its king safe, and checks just if it says so.
// If both hold, it records what the move does to the kings.
func (p *Position) settleKings(e *pattern, mover Bitboard) bool {
	us, from := p.turn&1, lowest(mover)
	king, enemyKing := p.kings[us]&63, p.kings[us^1]&63
	occupied := p.Occupied()&^mover | e.target
	threats := p.slidersOn(&behind[king][from])
	if e.role == King || p.inCheck {
		if e.role == King {
			king = e.to & 63
		}
		threats = p.aimedAt(king, us^1)
	}
	checkers := p.slidersOn(&behind[enemyKing][from]) & p.byColor[us]
	if e.attacks[us]&enemyKing.Bitboard() != 0 {
		checkers |= e.target
	}
	if anyClear(threats&p.byColor[us^1]&^e.target, king, occupied) || anyClear(checkers, enemyKing, occupied) != e.checks() {
		return false
	}
	p.kings[us] = king
	p.inCheck = e.checks()
	if e.role == King {
		p.castling &^= backRank[us]
	}
	return true
}

// namedMover serves a move such as "Nbd2" or "R1xa3": it finds the one of two pieces
// that the second byte names in the canonical way. It gives up if the other may be pinned.
func (p *Position) namedMover(san PackedSAN) (e *pattern, named Bitboard) {
	us := p.turn & 1
	bare := san&0xFF | san>>16<<8
	e = patternFor(bare)
	if e.san != bare || e.role == Pawn {
		return e, 0
	}
	pieces := unblocked(e.origins[us]&p.pieces(us, e.role), e.to, p.Occupied())
	hint := byte(san >> 8)
	named = pieces & hintedSquares[hint]
	other := pieces ^ named
	if other == 0 || several(other) {
		return e, 0
	}
	// A rank is named only where the file would not tell the two apart.
	if hint < 'a' && lowest(named).File() != lowest(other).File() {
		return e, 0
	}
	if p.slidersOn(&behind[p.kings[us]&63][lowest(other)])&p.byColor[us^1] != 0 {
		return e, 0
	}
	return e, named
}

// hintedSquares is the file or rank that a byte names.
var hintedSquares = func() (table [256]Bitboard) {
	for i := range 8 {
		table['a'+i] = fileA << i
		table['1'+i] = rank1 << (8 * i)
	}
	return table
}()

// playUnusual serves castling, promotion, en passant, mate and pinned rivals. It returns 0 if san is not canonical.
func (p *Position) playUnusual(san PackedSAN) Move {
	if m := p.playQuietCastling(san); m != 0 {
		return m
	}
	// A move that has a pattern as a check is a mate, or else has the wrong mark.
	after := *p
	var check [1]Move
	if after.playUsual(check[:], []PackedSAN{san.WithoutMark().followedBy('+')}, 0) == 0 {
		return p.playCanonical(san)
	}
	if san.Mark() != '#' || after.hasLegalMove() {
		return 0
	}
	*p = after
	return check[0]
}

// playCanonical plays any move, slowly. It returns 0 if san is not canonical.
func (p *Position) playCanonical(san PackedSAN) Move {
	var text [packedSize]byte
	s, err := ParseSAN(string(san.Append(text[:0])))
	if err != nil {
		return 0
	}
	m, err := p.Resolve(s)
	if err != nil {
		return 0
	}
	if canonical := p.SANOf(m); san != canonical && (san.Mark() != '+' || san.AsMate() != canonical) {
		return 0
	}
	p.Play(m)
	return m
}
