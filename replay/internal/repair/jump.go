package repair

import (
	"fmt"
	"slices"

	"github.com/pgntool/pgntool/pgn"
)

// Jump is a place where the main line's move numbers, which ran right before, jump forward for good.
type Jump struct {
	// From is the offset of the last number before the jump, and Offset that of the first after it.
	From, Offset int
	// Ply is what the number after the jump names, and Plies is how many are missing before it.
	Ply, Plies int
	// Sure is set if more numbers run right from there. One alone may be mistyped.
	Sure bool
}

// String says which moves are missing.
func (j Jump) String() string {
	return fmt.Sprintf("the move numbers jump to %d, so moves seem to be missing before it", j.Ply/2+1)
}

// writtenNumber is a move number of the main line. It is ahead by so many plies of the moves before it.
type writtenNumber struct{ offset, ply, ahead int }

// EndsOnNumber reports whether the main line's last number fits its length, which rules a Jump out.
func (g *Game) EndsOnNumber(plies int) bool {
	depth, ply := 0, g.firstPly+plies
	for i := len(g.text.Tokens) - 1; i >= 0; i-- {
		switch kind := g.text.Tokens[i].Kind; {
		case kind == pgn.Close:
			depth++
		case kind == pgn.Open:
			depth--
		case kind == pgn.Move && depth == 0:
			ply--
			if number, found := g.numberBefore(i); found {
				return number.ply == ply
			}
		}
	}
	return true
}

// FindJump finds the first place where moves are missing from the main line. It is the zero Jump if there is none.
func (g *Game) FindJump() Jump {
	g.numbers = g.appendMainNumbers(g.numbers[:0])
	numbers := g.numbers
	if len(numbers) == 0 {
		return Jump{}
	}
	// A game from a position may be numbered as it was in the game that it comes from.
	if g.text.Tag("FEN") == nil {
		numbers = slices.Insert(numbers, 0, writtenNumber{})
	}
	runsOn := func(i int) bool { return i+1 < len(numbers) && numbers[i+1].ahead == numbers[i].ahead }
	right, jump := 0, 0
	for i := 1; i < len(numbers); i++ {
		mistyped := !runsOn(i) && !runsOn(i-1)
		switch ahead := numbers[i].ahead - numbers[0].ahead; {
		case ahead == 0 || ahead < 0 && !mistyped:
			right, jump = i, 0
		case ahead > 0 && jump == 0 && (runsOn(i) || i == len(numbers)-1 && right == i-1):
			jump = i
		}
	}
	if jump == 0 {
		return Jump{}
	}
	before, after := numbers[right], numbers[jump]
	return Jump{From: before.offset, Offset: after.offset, Ply: after.ply, Plies: after.ahead - numbers[0].ahead, Sure: runsOn(jump)}
}

func (g *Game) appendMainNumbers(numbers []writtenNumber) []writtenNumber {
	depth, ply := 0, g.firstPly
	for i, t := range g.text.Tokens {
		switch {
		case t.Kind == pgn.Open:
			depth++
		case t.Kind == pgn.Close:
			depth--
		case t.Kind == pgn.Move && depth == 0:
			// Some write Black's number as they write White's.
			if number, found := g.numberBefore(i); found && (ply&1 == 0 || len(numbers) == 0 || numbers[len(numbers)-1].ply != number.ply) {
				number.ahead = number.ply - ply
				numbers = append(numbers, number)
			}
			ply++
		}
	}
	return numbers
}

func (g *Game) numberBefore(token int) (number writtenNumber, found bool) {
	number.ply, number.offset, found = g.text.NumberBefore(token)
	return number, found
}

// Reclaim puts a brace back if a comment before a jump holds the missing moves, and reports whether it did.
func (g *Game) Reclaim(jump Jump) bool {
	text := g.text
	var current *version
	for _, t := range text.Tokens {
		if !isInBraces(text, t) || t.Offset() < jump.From || t.Offset() > jump.Offset {
			continue
		}
		comment := suspectAt(text.Text, t.Offset()-1)
		if len(comment.places) == 0 {
			continue
		}
		if current == nil {
			current = g.read(text.Text, g.assumed)
		}
		if better, _ := g.judge(current, comment); better != nil && better.flaws < current.flaws {
			g.adopt(better.assumed)
			g.conclude()
			return true
		}
	}
	return false
}
