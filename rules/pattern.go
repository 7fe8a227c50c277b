package rules

// pattern is all that a common SAN says before a position is known.
type pattern struct {
	san uint64
	// origins is where the piece can come from on an empty board, and attacks what
	// it would attack from the target, both by colour.
	origins, attacks [2]Bitboard
	target           Bitboard
	// victim is the target if the move captures, else 0.
	victim  Bitboard
	move    Move // role and target
	to      Square
	role    Role
	check   bool
	careful bool // it checks, or the king moves
}

// The patterns are every move without an origin or a promotion, such as "e4", "exd5"
// and "Nxf7+". The multiplier was searched for so that only a few rare checks share
// a slot; those take the slow path.
const (
	patternMultiplier = 0xCA776B15F6D381B7
	slotBits          = 13
)

var (
	patternSlots [1 << slotBits]uint16
	// The heap aligns each pattern with a cache line. The first stays empty, for the free slots.
	patterns = new([2048]pattern)
)

func patternFor(san uint64) *pattern {
	return &patterns[patternSlots[san*patternMultiplier>>(64-slotBits)]%uint16(len(patterns))]
}

func fillPatterns() {
	count := uint16(0)
	for _, mark := range []string{"", "+"} {
		add := func(prefix []byte, role Role, to Square, origins [2]Bitboard) {
			var san uint64
			for i, c := range append(to.appendName(prefix), mark...) {
				san |= uint64(c) << (8 * i)
			}
			if slot := &patternSlots[san*patternMultiplier>>(64-slotBits)]; *slot == 0 {
				count++
				*slot, patterns[count] = count, pattern{
					san: san, origins: origins, attacks: [2]Bitboard{reach[White][role][to], reach[Black][role][to]},
					target: to.Bitboard(), move: newMove(role, 0, to, NoRole), to: to, role: role, check: mark != "", careful: mark != "" || role == King,
				}
				if len(prefix) == 2 {
					patterns[count].victim = to.Bitboard()
				}
			}
		}
		var text [8]byte
		for role := Knight; role <= King; role++ {
			for to := range Square(64) {
				from := reach[White][role][to]
				add(append(text[:0], roleLetters[role]), role, to, [2]Bitboard{from, from})
				add(append(text[:0], roleLetters[role], 'x'), role, to, [2]Bitboard{from, from})
			}
		}
		for to := Square(8); to < 56; to++ {
			add(text[:0], Pawn, to, [2]Bitboard{to.Bitboard()>>8 | to.Bitboard()&(rank1<<24)>>16, to.Bitboard()<<8 | to.Bitboard()&(rank8>>24)<<16})
			for _, file := range [2]int{to.File() - 1, to.File() + 1} {
				if uint(file) < 8 {
					add(append(text[:0], 'a'+byte(file), 'x'), Pawn, to, [2]Bitboard{squareAt(file, to.Rank()-1).Bitboard(), squareAt(file, to.Rank()+1).Bitboard()})
				}
			}
		}
	}
}
