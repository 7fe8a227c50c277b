package repair

import (
	"slices"
	"strconv"

	"github.com/pgntool/pgntool/pgn"
)

// excerptTokens is about how far an excerpt goes on after its comment.
const excerptTokens = 64

// excerpter makes a small game of the surroundings of a comment: the moves that lead
// to it, the comment, and the text that follows. It walks the game only once.
type excerpter struct {
	game *pgn.Transcript
	// ahead is the tokens that the walk has not passed. They include the move numbers.
	ahead []pgn.Token
	// way is the moves up to there, without the variations that have ended.
	way []byte
	// opens has the offset in way of each variation that has not ended.
	opens []int
}

func newExcerpter(g *pgn.Transcript, numbered []pgn.Token) *excerpter {
	e := &excerpter{game: g, ahead: slices.Clone(numbered)}
	if g.HasOwnTags() { // movetext is read more warily without one
		e.way = []byte("[Event \"?\"]\n\n")
	}
	return e
}

// around is the excerpt for the comment that opens at an offset, and where it opens there.
// The offsets must grow from call to call.
func (e *excerpter) around(open int) (excerpt []byte, openThere int) {
	for len(e.ahead) > 0 && e.ahead[0].Offset() < open {
		e.pass(e.ahead[0])
		e.ahead = e.ahead[1:]
	}
	depth := len(e.opens)
	for i, t := range e.ahead {
		switch {
		case t.Kind == pgn.Open:
			depth++
		case t.Kind == pgn.Close:
			depth--
		case t.Kind == pgn.Move && i >= excerptTokens:
			closers := slices.Repeat([]byte(")"), depth)
			return slices.Concat(e.way, e.game.Text[open:t.End()], closers, []byte(" *")), len(e.way)
		}
	}
	return slices.Concat(e.way, e.game.Text[open:]), len(e.way)
}

func (e *excerpter) pass(t pgn.Token) {
	switch t.Kind {
	case pgn.Move:
		e.way = append(append(e.way, e.game.TokenText(t)...), ' ')
	case pgn.Number:
		e.way = strconv.AppendUint(e.way, t.Value/2+1, 10)
		e.way = append(e.way, [...]string{". ", "... "}[t.Value%2]...)
	case pgn.Open:
		e.opens = append(e.opens, len(e.way))
		e.way = append(e.way, '(')
	case pgn.Close:
		last := len(e.opens) - 1
		e.way = e.way[:e.opens[last]]
		e.opens = e.opens[:last]
	}
}
