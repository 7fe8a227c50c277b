package rules

import "math/bits"

// A packed move starts with its piece letter or, for a pawn, a file.
var roleOfInitial = [256]Role{
	'a': Pawn, 'b': Pawn, 'c': Pawn, 'd': Pawn, 'e': Pawn, 'f': Pawn, 'g': Pawn, 'h': Pawn,
	'N': Knight, 'B': Bishop, 'R': Rook, 'Q': Queen, 'K': King,
}

// origins holds the squares from which a piece comes to a square on an empty
// board, by colour, capture, role and square. Promotions have none.
var origins [2][2][8][64]uint64

func fillOrigins() {
	for c := range Color(2) {
		origins[c][0], origins[c][1] = reach[c^1], reach[c^1]
		for to := range Square(64) {
			pushes := to.bit()>>8 | to.bit()&(rank1<<24)>>16
			if c == Black {
				pushes = to.bit()<<8 | to.bit()&(rank8>>24)<<16
			}
			origins[c][0][Pawn][to] = pushes
			if to.bit()&(rank1|rank8) != 0 {
				origins[c][0][Pawn][to], origins[c][1][Pawn][to] = 0, 0
			}
		}
	}
}

// ones is all ones if b is true. It compiles to no branch.
func ones(b bool) uint64 {
	var n uint64
	if b {
		n = 1
	}
	return -n
}

// PlayPacked is the fast way to replay a game. It takes a move's text packed into
// an integer, first byte lowest. If that is the canonical SAN of a legal move, it
// plays the move and returns it. Otherwise it returns 0 and changes nothing, and
// [Position.Resolve] can decide.
//
// To spare a search at each check, it accepts "+" on a move that mates.
func (p *Position) PlayPacked(san uint64) Move {
	// Which piece moves cannot be predicted, so all roles share one path and
	// differ only in table entries and masks.
	end := uint(bits.Len64(san|1)-1) & 56 // the shift of the last byte
	marked := ones(byte(san>>end) == '+')
	end = (end - uint(marked&8) - 8) & 56 // the shift of the target square
	file, rank := byte(san>>end)-'a', byte(san>>end>>8)-'1'
	if file|rank > 7 {
		return p.playUnusual(san)
	}
	us, to := p.turn&1, Square(rank<<3|file)&63
	role, captured := roleOfInitial[byte(san)]&7, p.roles[to]&7
	ours, theirs := p.byColor[us], p.byColor[us^1]
	occupied := ours | theirs
	pawn, capture := ones(role == Pawn), ones(captured != NoRole)

	// Work backwards from the target. Two candidates at most are tested for blockers.
	pieces := origins[us][capture&1][role][to] & p.byRole[role] & ours
	pieces &= fileA<<((san-'a')&7) | ^pawn
	first := pieces & -pieces
	second := pieces ^ first
	pieces = first&ones(between[to][lowest(first)]&occupied == 0) | second&ones(between[to][lowest(second)]&occupied == 0)

	// What must stand before the target: "", "ex", "N" or "Nx".
	prefix := (san&0xFF | 'x'<<8&capture) & (capture | ^pawn)
	if given := san & (1<<end - 1); given != prefix || several(pieces) {
		pieces = p.disambiguated(pieces, given, capture) &^ pawn
	}
	if pieces == 0 || second&(second-1)|ours&to.bit() != 0 {
		return p.playUnusual(san)
	}
	from := lowest(pieces)
	moved := pieces | to.bit()
	occupied = occupied&^pieces | to.bit()
	theirs &^= moved

	// Unless the king moves or is in check, only the line through from can open on it.
	king := p.kings[us] & 63
	if role == King || p.inCheck {
		if role == King {
			king = to
		}
		if p.attacked(king, us^1, theirs, occupied) {
			return 0
		}
	} else if anyClear(p.slidersBehind(king, from)&theirs, king, occupied) {
		return 0
	}
	target := p.kings[us^1] & 63
	check := ones(reach[us][role][to]&target.bit() != 0) & ones(between[to][target]&occupied == 0)
	if anyClear(p.slidersBehind(target, from)&ours&^pieces, target, occupied) {
		check = everySquare
	}
	if check != marked {
		return 0
	}

	p.byRole[captured] &^= to.bit()
	p.byRole[role] ^= moved
	p.byColor[us], p.byColor[us^1] = ours^moved, theirs
	p.roles[from], p.roles[to] = NoRole, role
	p.kings[us] = king
	p.castling &^= moved | backRank[us]&ones(role == King)
	p.passed = (to ^ 8) & Square(pawn&ones(from^to == 16))
	p.quiet = (p.quiet + 1) &^ int32(pawn|capture)
	p.inCheck = check != 0
	p.turn = us ^ 1
	p.ply++
	return newMove(role, from, to, captured)
}

// slidersBehind is the pieces on the ray from a king through a square that move along it.
func (p *Position) slidersBehind(king, through Square) uint64 {
	d := direction[king&63][through&63] % directionCap
	return rays[king&63][d] & (p.byRole[sliderAlong[d]&7] | p.byRole[Queen])
}

// disambiguated is the one of two pieces that a prefix such as "Nb" or "R1x"
// names in the canonical way. It is 0 also where the other piece may be pinned.
func (p *Position) disambiguated(pieces, prefix, capture uint64) (named uint64) {
	if !several(pieces) || prefix>>16 != 'x'&capture {
		return 0
	}
	hint := byte(prefix >> 8)
	sameFile := lowest(pieces).File() == highest(pieces).File()
	switch {
	case !sameFile && hint-'a' < 8:
		named = pieces & (fileA << (hint - 'a'))
	case sameFile && hint-'1' < 8:
		named = pieces & (rank1 << ((hint - '1') * 8))
	}
	us := p.turn & 1
	if p.slidersBehind(p.kings[us], lowest(pieces&^named))&p.byColor[us^1] != 0 {
		return 0
	}
	return named
}

// playUnusual serves castling, promotion, en passant, mate and rivals that are pinned.
func (p *Position) playUnusual(packed uint64) Move {
	const short, long = 'O' | '-'<<8 | 'O'<<16, 'O' | '-'<<8 | 'O'<<16 | '-'<<24 | 'O'<<32
	var text [8]byte
	n := 0
	for rest := packed; rest != 0; rest >>= 8 {
		text[n&7] = byte(rest)
		n++
	}
	var m Move
	if packed == short || packed == long {
		rooks := p.castlingRooks(Side(n / 2))
		if rooks != 0 {
			m, _, _ = p.castle(lowest(rooks))
		}
	} else if s, err := ParseSAN(string(text[:n])); err == nil {
		m, _ = p.Resolve(s)
	}
	if m == 0 {
		return 0
	}
	var buffer [8]byte
	canonical := p.appendUnmarked(buffer[:0], m)
	after := *p
	after.Play(m)
	if text[(n-1)&7] == '#' && after.IsCheckmate() {
		canonical = append(canonical, '#')
	} else if after.inCheck {
		canonical = append(canonical, '+')
	}
	if string(canonical) != string(text[:n]) {
		return 0
	}
	*p = after
	return m
}
