package judge

import (
	"slices"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// reading is one attempt to play a game's tokens in one language. It leaves the
// game alone until it is applied, so several can be compared.
type reading struct {
	alphabet *alphabet
	position rules.Position
	moves    []rules.Move      // the main line
	aside    []rules.Move      // the variations
	sans     []rules.PackedSAN // the canonical SAN of every move, in the order of the tokens
	warnings []Diagnostic
	// lacksSAN is set while some moves in sans are still as they were written. Such a game has no variations.
	lacksSAN bool
	// pawnLetter is set if a pawn was written as P, which may be a Dutch knight.
	pawnLetter bool
	capitals   tristate

	// plan serves descriptive notation. With keepsPart, the moves before a fault
	// will be kept, so none of them may be a guess.
	plan      plan
	keepsPart bool
	// correction and slowMoves serve the search for a slip.
	correction correction
	slowMoves  int

	failed     bool
	fault      Diagnostic
	faultToken int

	line  line
	outer []line
	// boards has the positions around the last move of each open line, the main line first.
	boards []boards
}

type tristate uint8

const (
	unknown tristate = iota
	no
	yes
)

func (r *reading) start(g *Original, a *alphabet) {
	r.alphabet = a
	r.position = g.start
	r.moves = r.moves[:0]
	r.sans = slices.Grow(r.sans[:0], mostMoves(g.Tokens)+1) // gather may write one slot past the last move
	r.aside = r.aside[:0]
	r.warnings = r.warnings[:0]
	r.lacksSAN = false
	r.pawnLetter = false
	r.capitals = unknown
	r.plan.steps = r.plan.steps[:0]
	r.slowMoves = 0
	r.failed = false
	r.outer = r.outer[:0]
	r.line.token = -1
	if len(r.boards) == 0 {
		r.boards = make([]boards, 1)
	}
}

const hugeGame = 1 << 16 // tokens

// mostMoves is no less than the number of moves among the tokens. Only a huge game is worth counting.
func mostMoves(tokens []pgn.Token) (count int) {
	if len(tokens) < hugeGame {
		return len(tokens)
	}
	for i := range tokens {
		if tokens[i].Kind == pgn.Move {
			count++
		}
	}
	return count
}

// read plays the whole game, and reports whether it is legal.
func (r *reading) read(g *Original, a *alphabet) bool {
	r.start(g, a)
	return r.play(g, 0)
}

// play plays the tokens from an index on, up to the first fault.
func (r *reading) play(g *Original, from int) bool {
	for i := from; i < len(g.Tokens); {
		if g.Tokens[i].Kind > pgn.Glyph {
			r.follow(g, i)
			i++
			continue
		}
		first := len(r.sans)
		end := r.gather(g.Tokens, i)
		if !r.playRun(g, i, end, first) {
			return false
		}
		i = end
	}
	r.endLine(g)
	return true
}

// endLine marks a mate that was written as a check, and a win by a variant's rule. Only a last move can win.
func (r *reading) endLine(g *Original) {
	if r.line.token < 0 || !r.position.InCheck() && r.position.Variant().IsOrdinary() {
		return
	}
	san := &r.sans[r.line.san]
	if !r.lacksSAN && isWonByVariant(&r.position) {
		*san = san.AsMate()
	} else if san.Mark() == '+' && r.position.IsCheckmate() {
		*san = san.AsMate()
		if !r.hasWarned(pgn.RepairedMove) {
			t := g.Tokens[r.line.token]
			r.warnings = append(r.warnings, Diagnostic{Kind: pgn.RepairedMove, Offset: t.Offset(),
				move: g.TokenText(t), ply: r.position.Ply() - 1, readAs: *san})
		}
	}
}

// isWonByVariant reports a win that is no mate. Some producers mark it with "#" and others do not, so neither is a fault.
func isWonByVariant(p *rules.Position) bool {
	return !p.Variant().IsOrdinary() && p.IsWon() && !p.IsCheckmate()
}

// endsInWin reports whether the main line wins on the board, once it has been read.
func (r *reading) endsInWin() bool {
	if r.line.token < 0 || r.lacksSAN {
		return r.position.IsWon()
	}
	return r.sans[r.line.san].Mark() == '#'
}

func (r *reading) hasWarned(kind pgn.Kind) bool {
	for i := range r.warnings {
		if r.warnings[i].Kind == kind {
			return true
		}
	}
	return false
}

// agrees reports whether two legal readings play the same moves.
func (r *reading) agrees(other *reading) bool {
	return slices.Equal(r.moves, other.moves) && slices.Equal(r.aside, other.aside)
}

// apply makes this reading the game's, and takes the memory of the game before in return.
func (r *reading) apply(g *Game) {
	o := &g.Original
	o.alphabet = r.alphabet
	o.moves, r.moves = r.moves, o.moves
	o.aside, r.aside = r.aside, o.aside
	o.sans, r.sans = r.sans, o.sans
	o.lacksSAN = r.lacksSAN
	g.Final = r.position
	switch {
	case r.lacksSAN:
		g.Defer(o.moves, nil, o)
	case len(o.Tokens) == len(o.moves):
		g.Set(o.moves, o.sans, nil)
	case len(o.aside) == 0:
		g.Defer(o.moves, o.sans, o)
	default:
		g.Defer(o.moves, nil, o)
	}
	for i := range r.warnings {
		g.warn(r.warnings[i])
	}
}
