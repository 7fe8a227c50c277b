package repair

import (
	"bytes"
	"sort"

	"github.com/pgntool/pgntool/pgn"
)

// version is a text as it reads under some assumptions. Its tokens include the move numbers.
type version struct {
	pgn.Transcript
	assumed pgn.Assumptions
	numbers []moveNumber
	// flaws counts the move numbers that jump, and the parentheses that are unpaired.
	flaws     int
	endsEarly bool
	// legal means something once the version has been played, which takes the numbers out of its tokens.
	played, legal bool
}

// moveNumber is a written move number. It jumps if it does not follow from the numbers and moves before it.
type moveNumber struct {
	offset int
	jumps  bool
}

// read scans the game's text, or an excerpt of it.
func (g *Game) read(text []byte, assumed pgn.Assumptions) *version {
	g.allowance -= len(text)
	v := &version{assumed: assumed}
	v.Tokens = make([]pgn.Token, 0, min(2*len(g.text.Tokens), len(text)/2))
	assumed.Numbers = true
	v.endsEarly = g.rescan(&v.Transcript, text, assumed) < len(text)
	v.numbers = moveNumbers(v.Tokens, g.firstPly)
	v.flaws = v.Signs.Unpaired
	for _, number := range v.numbers {
		if number.jumps {
			v.flaws++
		}
	}
	return v
}

func (g *Game) rescan(into *pgn.Transcript, text []byte, assumed pgn.Assumptions) (end int) {
	if g.scanner == nil {
		g.scanner = new(pgn.Scanner)
	}
	return g.scanner.Rescan(into, text, assumed)
}

func (g *Game) isLegal(v *version) bool {
	if !v.played {
		v.played = true
		g.rescan(&v.Transcript, v.Text, v.assumed)
		if v.Fault() == nil {
			_, _, v.legal = g.board.Play(&v.Transcript)
		}
	}
	return v.legal
}

// adopt gives the game the movetext that it has under other assumptions. The scan finds each problem again.
func (g *Game) adopt(assumed pgn.Assumptions) {
	var adopted pgn.Transcript
	g.assumed = assumed
	end := g.rescan(&adopted, g.text.Text, assumed)
	g.text.Tokens = adopted.Tokens
	g.text.Result = adopted.Result
	g.text.Signs = adopted.Signs
	g.text.Problems = adopted.Problems
	// A result that was hidden in a remark may have more of that remark behind it.
	if rest := bytes.Trim(g.text.Text[end:], " \t.;"); len(rest) > 0 {
		g.text.Tokens = append(g.text.Tokens, g.text.NewToken(pgn.Comment, rest))
	}
	if len(assumed.Braces) > 0 {
		g.text.Report(pgn.RepairedStructure, assumed.Braces[0].Open, "the comment has lost its }, which is put back before the moves that follow")
	}
}

// jumpsAfter reports whether the first move number after an offset is a jump.
func (v *version) jumpsAfter(offset int) bool {
	i := sort.Search(len(v.numbers), func(i int) bool { return v.numbers[i].offset > offset })
	return i < len(v.numbers) && v.numbers[i].jumps
}

// moveNumbers sees no jump in a number that returns to the count of the moves, as after a mistyped one.
func moveNumbers(tokens []pgn.Token, firstPly int) []moveNumber {
	// ply counts the moves, and drift is how far the last number was from it.
	type count struct{ ply, drift int }
	now := count{ply: firstPly}
	var outer []count
	numbers := make([]moveNumber, 0, len(tokens)/2)
	for i, t := range tokens {
		switch t.Kind {
		case pgn.Move:
			now.ply++
		case pgn.Open:
			outer = append(outer, now)
			now.ply--
		case pgn.Close:
			last := len(outer) - 1
			now = outer[last]
			outer = outer[:last]
		case pgn.Number:
			if i == len(tokens)-1 { // it numbers nothing
				break
			}
			drift := int(t.Value) - now.ply
			numbers = append(numbers, moveNumber{t.Offset(), drift != now.drift && drift != 0})
			now.drift = drift
		}
	}
	return numbers
}
