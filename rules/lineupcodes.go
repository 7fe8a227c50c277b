package rules

import "sync"

// codeRanges gives each role its codes: from the first on, so many for each of so many members.
var codeRanges = [8]struct{ first, each, members uint8 }{
	King:   {0, 11, 1},
	Pawn:   {16, 4, 8},
	Knight: {48, 8, 2},
	Bishop: {64, 16, 2},
	Rook:   {96, 16, 2},
	Queen:  {128, 32, 3},
}

// The king's codes after its eight steps.
const (
	kingsideCode = 8 + iota
	queensideCode
	passCode
)

func firstCodeOf(m member) byte {
	codes := &codeRanges[m.role()]
	return codes.first + codes.each*uint8(m>>4)
}

// The steps of the codes, seen from the mover's side.
var (
	codedKingSteps   = [8]step{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
	codedKnightSteps = [8]step{{-1, -2}, {1, -2}, {-2, -1}, {2, -1}, {-2, 1}, {2, 1}, {-1, 2}, {1, 2}}
	codedPawnSteps   = [4]step{{0, 1}, {0, 2}, {-1, 1}, {1, 1}}
)

// codedStep is where the nth code of a role leads from a square. A slider has eight codes for each
// of its lines, which name the file that it goes to, or the rank if it stays on its file.
func codedStep(role Role, n int, from Square) step {
	switch role {
	case King:
		return codedKingSteps[n]
	case Knight:
		return codedKnightSteps[n]
	case Pawn:
		return codedPawnSteps[n]
	case Bishop:
		n += int(codeRanges[Rook].each)
	}
	files := n%8 - from.File()
	return [4]step{{files, 0}, {0, n%8 - from.Rank()}, {files, files}, {files, -files}}[n/8]
}

// codeMeaning is what one code stands for.
type codeMeaning struct {
	// targets is by the square that the mover stands on.
	targets [64]Square
	// roles is those that move and are taken, as they lie in a Move, by the kind on the target. It is 0 if that is in the way.
	roles [16]uint8
	mover member
	side  Side // of castling
}

// A target may have these values.
const (
	isSpecial Square = 64 // added to the square
	offBoard  Square = 255
)

type codeTable [2 * 256]codeMeaning

func (t *codeTable) meaning(mover Color, code byte) *codeMeaning {
	return &t[int(code)<<1|int(mover&1)]
}

var codeTables = sync.OnceValue(func() *codeTable {
	table := new(codeTable)
	for role := Pawn; role <= King; role++ {
		for n := range codeRanges[role].each {
			for c := range Color(2) {
				meaning := meaningOf(c, role, n)
				for number := range codeRanges[role].members {
					meaning.mover = newMember(c, role, number)
					*table.meaning(c, firstCodeOf(meaning.mover)+n) = meaning
				}
			}
		}
	}
	return table
})

func meaningOf(c Color, role Role, n uint8) (meaning codeMeaning) {
	isPush := role == Pawn && codedPawnSteps[n].file == 0
	if role != Pawn || isPush {
		meaning.roles[0] = uint8(role)
	}
	for victim := Pawn; victim < King && !isPush; victim++ {
		meaning.roles[newMember(c^1, victim, 0)] = uint8(role | victim<<(capturedShift-roleShift))
	}
	if role == King && n >= kingsideCode {
		meaning.side = [...]Side{Kingside, Queenside, NoSide}[n-kingsideCode]
	}
	for from := range Square(64) {
		meaning.targets[from] = targetOf(c, role, n, from)
	}
	return meaning
}

func targetOf(c Color, role Role, n uint8, from Square) Square {
	if role == King && n >= kingsideCode {
		return from + isSpecial
	}
	to, isOnBoard := from.seenBy(c).moved(codedStep(role, int(n), from.seenBy(c)))
	switch {
	case !isOnBoard:
		return offBoard
	case promotionSquares[role].Has(to):
		return to.seenBy(c) + isSpecial
	}
	return to.seenBy(c)
}

// stepTable is the way from a move to its code.
type stepTable struct {
	first [128]byte // by member
	// steps says which of a member's codes leads from one square to another, for White.
	steps [8][64 * 64]uint8
}

func (t *stepTable) codeOf(mover member, m Move, side Color) byte {
	const squares, mirrored = 1<<promotionShift - 1, 56 | 56<<toShift
	return t.first[mover&127] + t.steps[m.Role()][(m^Move(side&1)*mirrored)&squares]
}

var stepTables = sync.OnceValue(func() *stepTable {
	table := new(stepTable)
	for m := range member(len(table.first)) {
		table.first[m] = firstCodeOf(m)
	}
	for role := Pawn; role <= King; role++ {
		for n := range codeRanges[role].each {
			for from, to := range codeTables().meaning(White, codeRanges[role].first+n).targets {
				if to != offBoard {
					table.steps[role][from|int(to&63)<<toShift] = n
				}
			}
		}
	}
	return table
})
