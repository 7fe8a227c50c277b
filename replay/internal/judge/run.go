package judge

import (
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// A run is the moves from one parenthesis to the next. The fast path plays it in one call.

// gather adds to sans the moves from a token up to the next parenthesis or number, whose index it returns.
func (r *reading) gather(tokens []pgn.Token, from int) int {
	first := len(r.sans)
	sans := r.sans[:cap(r.sans)]
	i, n := from, first
	var allBytes uint64
	if from == 0 && first == 0 {
		if tokens[0].Kind == pgn.Comment {
			from = 1
		}
		i, n, allBytes = gatherPlain(sans, tokens[from:])
		i += from
	}
	// Where notes stand cannot be predicted, so every token writes a slot, and only a move advances n.
	for ; uint(i) < uint(len(tokens)) && tokens[i].Kind <= pgn.Glyph; i++ {
		isMove := 0
		if tokens[i].Kind == pgn.Move {
			isMove = 1
		}
		value := tokens[i].Value * uint64(isMove)
		sans[n] = rules.PackedSAN(value)
		allBytes |= value
		n += isMove
	}
	r.sans = sans[:n]
	// Figurines are at home in English too.
	if r.alphabet != english || byte(allBytes) >= utf8.RuneSelf {
		r.alphabet.angliciseAll(r.sans[first:])
	}
	return i
}

// gatherPlain starts gather on a game as dumps have them, several tokens at a time: only moves, or
// each with a comment. It also returns the moves ORed together. Inlined, it would lose its registers.
//
//go:noinline
func gatherPlain(sans []rules.PackedSAN, tokens []pgn.Token) (passed, count int, allBytes uint64) {
	sans = sans[:min(len(sans), len(tokens))]
	for ; passed < len(sans) && len(sans) >= 8; passed += 8 {
		passed = min(passed, len(sans)-8) // the last eight overlap those before, so that none is left over
		t, out := (*[8]pgn.Token)(tokens[passed:passed+8]), (*[8]rules.PackedSAN)(sans[passed:passed+8])
		if !areMoves(t[:4]) || !areMoves(t[4:]) {
			break
		}
		allBytes |= copyValues(out[:4], t[:4]) | copyValues(out[4:], t[4:])
	}
	for count = passed; passed < len(sans)-3; passed += 4 {
		t := tokens[passed : passed+4 : passed+4]
		if t[0].Kind != pgn.Move || t[1].Kind != pgn.Comment || t[2].Kind != pgn.Move || t[3].Kind != pgn.Comment {
			break
		}
		out := sans[count : count+2 : count+2]
		out[0], out[1] = rules.PackedSAN(t[0].Value), rules.PackedSAN(t[2].Value)
		allBytes |= uint64(out[0] | out[1])
		count += 2
	}
	return passed, count, allBytes
}

func areMoves(four []pgn.Token) bool {
	return four[0].Kind == pgn.Move && four[1].Kind == pgn.Move && four[2].Kind == pgn.Move && four[3].Kind == pgn.Move
}

func copyValues(out []rules.PackedSAN, four []pgn.Token) (allBytes uint64) {
	a, b, c, d := four[0].Value, four[1].Value, four[2].Value, four[3].Value
	out[0], out[1], out[2], out[3] = rules.PackedSAN(a), rules.PackedSAN(b), rules.PackedSAN(c), rules.PackedSAN(d)
	return a | b | c | d
}

// playRun plays the moves among the tokens from i to end, which are sans from first on.
func (r *reading) playRun(g *Original, i, end, first int) bool {
	if first == len(r.sans) {
		return true
	}
	moves := r.moves
	if len(r.outer) > 0 {
		moves = r.aside
	}
	// A variation may follow, and starts from the position before the last move.
	stop, last := len(r.sans), len(r.sans)-1
	if end < len(g.Tokens) && g.Tokens[end].Kind != pgn.Close {
		stop = last
	}
	isWholeGame := end-i == len(g.Tokens)
	for next, tokenSAN := first, first; next <= last; {
		if next == stop {
			r.boards[len(r.outer)].before = r.position
			stop = len(r.sans)
		}
		played := len(moves)
		if r.sans[next] != 0 {
			moves = r.position.PlayPacked(moves, r.sans[next:stop])
		}
		if next += len(moves) - played; next == stop {
			continue
		}
		if byte(r.sans[next]) == '@' { // a pawn's drop, as python-chess writes it
			r.sans[next] = r.sans[next]<<8 | 'P'
			continue
		}
		i = skipMoves(g.Tokens, i, next-tokenSAN)
		tokenSAN = next
		played = len(moves)
		moves = r.playUnmarked(g, i, moves, r.sans[next:stop])
		if len(moves) == played {
			moves = r.playUnspelt(g, i, moves, r.sans[next:stop], isWholeGame)
		}
		if len(moves) > played {
			next += len(moves) - played
			continue
		}
		m, san := r.playWritten(g, i)
		if m == 0 {
			r.keep(moves, g.Tokens[:i], first, next)
			r.spell(g)
			return false
		}
		moves, r.sans[next] = append(moves, m), san
		next++
	}
	r.keep(moves, g.Tokens[:end], first, len(r.sans))
	return true
}

// skipMoves is the index of the first move from token i on, after so many others.
func skipMoves(tokens []pgn.Token, i, count int) int {
	for ; count >= 0; i++ {
		if tokens[i].Kind == pgn.Move {
			count--
		}
	}
	return i - 1
}

// keep records a run that was played up to the end of tokens, and so up to an index in sans.
func (r *reading) keep(moves []rules.Move, tokens []pgn.Token, first, end int) {
	if r.sans = r.sans[:end]; len(r.outer) > 0 {
		r.aside = moves
	} else {
		r.moves = moves
	}
	if end > first {
		r.line.token, r.line.san = len(tokens)-1, end-1
		for tokens[r.line.token].Kind != pgn.Move {
			r.line.token--
		}
	}
}
