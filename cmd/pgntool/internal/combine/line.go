package combine

import (
	"bytes"
	"encoding/binary"

	"github.com/zeebo/xxh3"

	"github.com/pgntool/pgntool/rules"
)

// line is a main line, with a [rules.MoveCode] for each ply that also names the piece that moves. It leaves
// out what a move takes, so that a move still agrees with its copy after a slip has changed the board.
type line []byte

func appendLine(dst line, moves []rules.Move) line {
	const promotes = 1 << 15
	for _, m := range moves {
		code := m.Code() | promotes
		if m.Promotion() == rules.NoRole {
			code = rules.NewMoveCode(m.From(), m.To(), m.Role())
		}
		dst = binary.LittleEndian.AppendUint16(dst, uint16(code))
	}
	return dst
}

func hashLine(start uint64, l line) uint64 { return xxh3.HashSeed(l, start) }

func (l line) plies() int { return len(l) / 2 }

func (l line) at(ply int) uint16 { return binary.LittleEndian.Uint16(l[2*ply:]) }

// part is the plies from first up to end.
func (l line) part(first, end int) line { return l[2*first : 2*end] }

// relation is how the moves of two games agree. A closer one is greater.
type relation uint8

const (
	unrelated relation = iota
	// otherEnd lines differ in their last few plies.
	otherEnd
	// slipped lines differ in a few plies, and then go on alike.
	slipped
	// begun is for a line that is the beginning of the other.
	begun
	equal
	// identical games also have the same notes, and no tag that differs.
	identical
)

const (
	// mostSlips is how many plies may differ. One mistyped square also shows in the piece's next move.
	mostSlips = 12
	// A game excuses one slip for so many plies.
	pliesForSlip = 8
	// rejoined is how many equal plies show that two lines have met again.
	rejoined = 4
)

// agreement is a relation, with what shows it.
type agreement struct {
	relation relation
	// slips is the plies that differ.
	slips uint8
	// isCut is set if the longer line goes on where the shorter one ends.
	isCut bool
}

// relate compares two lines, the shorter first.
func relate(short, long line) agreement {
	switch {
	case bytes.Equal(short, long):
		return agreement{relation: equal}
	case bytes.HasPrefix(long, short):
		return agreement{relation: begun, isCut: true}
	}
	excused := min(short.plies()/pliesForSlip, mostSlips)
	slips, last := countSlips(short, long, excused)
	extra := long.plies() - short.plies()
	if slips <= excused && short.plies()-last > rejoined {
		return agreement{slipped, uint8(slips), extra > 0}
	}
	if gap, ending := gapBetween(short, long); gap <= excused && ending >= rejoined {
		return agreement{relation: slipped, slips: uint8(gap)}
	}
	if slips <= min(excused, rejoined) && extra <= rejoined {
		return agreement{relation: otherEnd, slips: uint8(slips)}
	}
	return agreement{}
}

// countSlips counts the plies that differ, until they are too many, and finds the last.
func countSlips(short, long line, excused int) (slips, last int) {
	for ply := 0; ply < short.plies() && slips <= excused; ply++ {
		if short.at(ply) != long.at(ply) {
			slips++
			last = ply
		}
	}
	return slips, last
}

// gapBetween is the plies of the longer line between the beginning and the ending that
// both have. It is small where a publisher has left out a repetition.
func gapBetween(short, long line) (gap, ending int) {
	beginning := 0
	for short.at(beginning) == long.at(beginning) {
		beginning++
	}
	for beginning+ending < short.plies() && short.at(short.plies()-1-ending) == long.at(long.plies()-1-ending) {
		ending++
	}
	return long.plies() - beginning - ending, ending
}
