package judge

import (
	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// playUnspelt is the fast path for moves that are not written in SAN. It plays as many of texts as it can, and
// appends them to moves. The first is that of token i. texts are part of r.sans, so each gives way to
// its SAN: at once, or for a run that is the whole game only when [reading.spell] is called.
func (r *reading) playUnspelt(g *Original, i int, moves []rules.Move, texts []rules.PackedSAN, isWholeGame bool) []rules.Move {
	before, first := r.position, len(moves)
	if len(r.plan.steps) > 0 {
		moves = r.plan.appendMoves(moves, i, len(texts))
		r.position.PlayAll(moves[first:])
	} else {
		moves = r.position.PlayLong(moves, texts)
		r.warnOfFirst(g, i, &before, moves[first:])
	}
	if !isWholeGame {
		before.PlayWriting(texts[:0], moves[first:])
	} else if len(moves) > first {
		r.lacksSAN = true
	}
	return moves
}

// playUnmarked is the fast path from a check that lacks its "+", which is that of token i. It marks such checks in texts.
func (r *reading) playUnmarked(g *Original, i int, moves []rules.Move, texts []rules.PackedSAN) []rules.Move {
	if _, isAlgebraic := r.alphabet.notation.(algebraic); !isAlgebraic {
		return moves
	}
	before, first := r.position, len(moves)
	moves = r.position.PlayMarking(moves, texts)
	r.warnOfFirst(g, i, &before, moves[first:])
	return moves
}

// warnOfFirst warns that the first of some moves, which is that of token i, was not in SAN. A game has one such warning.
func (r *reading) warnOfFirst(g *Original, i int, before *rules.Position, moves []rules.Move) {
	if len(moves) > 0 && !r.hasWarned(pgn.RepairedMove) {
		r.warnOfRepair(aboutMove(g, i, before), before.SANOf(moves[0]))
	}
}

// spell makes r.sans canonical.
func (r *reading) spell(g *Original) {
	if r.lacksSAN {
		start := g.start
		r.sans = start.PlayWriting(r.sans[:0], r.moves)
		r.lacksSAN = false
	}
}

// spelt is o.sans, which it writes if the reading has left that out.
func (o *Original) spelt() []rules.PackedSAN {
	if o.lacksSAN {
		start := o.start
		o.sans = start.PlayWriting(o.sans[:0], o.moves)
		o.lacksSAN = false
	}
	return o.sans
}

// countUCI is how many of the first tokens are two bare squares, and so have no piece's letter.
func countUCI(tokens []pgn.Token) int {
	const firstSquares, anySquares = 'a' | '1'<<8 | 'a'<<16 | '1'<<24, 0x07070707
	for i := range tokens {
		if (tokens[i].Value-firstSquares)&^anySquares != 0 {
			return i
		}
	}
	return len(tokens)
}
