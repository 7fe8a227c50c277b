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
	role    Move
	// obstacles is what may not stand on the target.
	obstacles kinds
	mover     member
	side      Side // of castling
}

// A target may have these values.
const (
	isSpecial Square = 64 // added to the square
	offBoard  Square = 255
)

// codeTable is by the colour to move.
type codeTable [2][256]codeMeaning

var codeTables = sync.OnceValue(func() *codeTable {
	table := new(codeTable)
	for role := Pawn; role <= King; role++ {
		for n := range codeRanges[role].each {
			for c := range Color(2) {
				meaning := meaningOf(c, role, n)
				for number := range codeRanges[role].members {
					meaning.mover = newMember(c, role, number)
					table[c][firstCodeOf(meaning.mover)+n] = meaning
				}
			}
		}
	}
	for c := range table {
		for code := range table[c] {
			if unused := &table[c][code]; unused.mover == 0 {
				unused.obstacles = ^kinds(0)
			}
		}
	}
	return table
})

func meaningOf(c Color, role Role, n uint8) codeMeaning {
	const empty, white kinds = 1, 0xFE
	meaning := codeMeaning{role: Move(role) << roleShift, obstacles: white<<(8*c) | newMember(c^1, King, 0).kind()}
	switch {
	case role == Pawn && codedPawnSteps[n].file == 0:
		meaning.obstacles = ^empty
	case role == Pawn:
		meaning.obstacles |= empty
	case role == King && n >= kingsideCode:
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

// stepTable says which of a member's codes leads from one square to another, by role, for White.
type stepTable [8][64][64]uint8

var stepTables = sync.OnceValue(func() *stepTable {
	table := new(stepTable)
	for role := Pawn; role <= King; role++ {
		for n := range codeRanges[role].each {
			for from, to := range codeTables()[White][codeRanges[role].first+n].targets {
				if to != offBoard {
					table[role][from][to&63] = n
				}
			}
		}
	}
	return table
})
