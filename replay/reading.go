package replay

import (
	"slices"
	"unicode/utf8"

	"github.com/pgntool/pgntool/pgn"
	"github.com/pgntool/pgntool/rules"
)

// reading is one attempt to play a game's tokens in one language. It leaves the
// game alone until it is applied, so several can be compared.
type reading struct {
	alphabet *alphabet
	position rules.Position
	moves    []rules.Move // the main line
	aside    []rules.Move // room for a variation's
	sans     []uint64     // the canonical SAN of every move, in the order of the tokens
	respelt  bool         // some of sans differ from their tokens
	initials uint64       // a bit for the low six bits of each move's first byte
	warnings []Diagnostic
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

type boards struct{ before, after rules.Position } // after is kept only while a variation is read

// line is where a line of play stands.
type line struct {
	token, san int // its last move's indexes, with token -1 before the first
	open       int // the token of the parenthesis that interrupts it
	sansAtOpen int
}

type tristate uint8

const (
	unknown tristate = iota
	no
	yes
)

func (r *reading) start(g *Game, a *alphabet) {
	r.alphabet = a
	r.position = g.Start
	r.moves = r.moves[:0]
	r.sans = slices.Grow(r.sans[:0], mostMoves(g.Tokens)+1)
	r.respelt = false
	r.initials = 0
	r.warnings = r.warnings[:0]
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
func (r *reading) read(g *Game, a *alphabet) bool {
	r.start(g, a)
	return r.play(g, 0)
}

// play plays the tokens from an index on, up to the first fault.
func (r *reading) play(g *Game, from int) bool {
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

// gather adds to sans the moves from a token up to the next parenthesis or number, whose index it returns.
func (r *reading) gather(tokens []pgn.Token, from int) int {
	first, i := len(r.sans), from
	sans := r.sans[:cap(r.sans)]
	n, initials := first, r.initials
	var allBytes uint64
	// Where comments and glyphs stand cannot be predicted. So each is stored as 0, and then overwritten.
	for ; uint(i) < uint(len(tokens)) && tokens[i].Kind <= pgn.Glyph; i++ {
		isMove := uint64(tokens[i].Kind-pgn.Comment) >> 7 // only Move is below Comment
		san := tokens[i].Value & -isMove
		sans[n] = san
		initials |= 1 << (san & 63)
		allBytes |= san
		n += int(isMove)
	}
	r.sans = sans[:n]
	r.initials = initials
	// Figurines are at home in English too.
	if r.alphabet != english || byte(allBytes) >= utf8.RuneSelf {
		r.respelt = true
		for j, san := range sans[first:n] {
			sans[first+j] = r.alphabet.anglicise(san)
		}
	}
	return i
}

// playRun plays the moves among the tokens from i to end, which are sans from first on.
func (r *reading) playRun(g *Game, i, end, first int) bool {
	if first == len(r.sans) {
		return true
	}
	moves := r.moves
	if len(r.outer) > 0 {
		moves = r.aside[:0]
	}
	// A variation may follow, and starts from the position before the last move.
	stop, last := len(r.sans), len(r.sans)-1
	if end < len(g.Tokens) && g.Tokens[end].Kind != pgn.Close {
		stop = last
	}
	for next, tokenSAN := first, first; next <= last; {
		if next == stop {
			r.boards[len(r.outer)].before = r.position
			stop = len(r.sans)
		}
		played := len(moves)
		moves = r.position.PlayPacked(moves, r.sans[next:stop])
		if next += len(moves) - played; next == stop {
			continue
		}
		for ; g.Tokens[i].Kind != pgn.Move || tokenSAN < next; i++ {
			if g.Tokens[i].Kind == pgn.Move {
				tokenSAN++
			}
		}
		m, san := r.playWritten(g, i)
		if m == 0 {
			r.keep(moves, g.Tokens[:i], first, next)
			return false
		}
		moves, r.sans[next] = append(moves, m), san
		next++
	}
	r.keep(moves, g.Tokens[:end], first, len(r.sans))
	return true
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

// follow enters and leaves variations.
func (r *reading) follow(g *Game, i int) {
	switch t := g.Tokens[i]; t.Kind {
	case pgn.Open:
		r.enter(i)
	case pgn.Close:
		if len(r.outer) > 0 {
			r.endLine(g)
			r.leave()
		}
	case pgn.Number:
		if len(r.outer) > 0 && r.line.token < 0 && int(t.Value&1) != r.position.Ply()&1 && !r.hasWarned(pgn.RepairedStructure) {
			r.warnings = append(r.warnings, Diagnostic{Kind: pgn.RepairedStructure, Offset: t.Offset(),
				reason: "the variation's first move number names the other side"})
		}
	}
}

// enter starts the variation that opens at a token.
func (r *reading) enter(token int) {
	around := &r.boards[len(r.outer)]
	around.after = r.position
	if r.line.token >= 0 {
		r.position = around.before
	}
	r.outer = append(r.outer, line{token: r.line.token, san: r.line.san, open: token, sansAtOpen: len(r.sans)})
	r.line.token = -1
	if len(r.boards) == len(r.outer) {
		r.boards = append(r.boards, boards{})
	}
}

func (r *reading) leave() {
	last := len(r.outer) - 1
	r.line, r.outer = r.outer[last], r.outer[:last]
	r.position = r.boards[last].after
}

// endLine marks a mate that was written as a check. Only a last move can mate.
func (r *reading) endLine(g *Game) {
	if r.line.token < 0 || !r.position.InCheck() {
		return
	}
	san := &r.sans[r.line.san]
	if shift := lastByteShift(*san); byte(*san>>shift) == '+' && r.position.IsCheckmate() {
		*san ^= ('+' ^ '#') << shift
		r.respelt = true
		if !r.hasWarned(pgn.RepairedMove) {
			t := g.Tokens[r.line.token]
			r.warnings = append(r.warnings, Diagnostic{Kind: pgn.RepairedMove, Offset: t.Offset(),
				move: g.TokenText(t), ply: r.position.Ply() - 1, readAs: *san})
		}
	}
}

// endsInMate reports whether the main line does, once it has been read.
func (r *reading) endsInMate() bool {
	if r.line.token < 0 {
		return r.position.IsCheckmate()
	}
	san := r.sans[r.line.san]
	return byte(san>>lastByteShift(san)) == '#'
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
func (r *reading) agrees(other *reading) bool { return slices.Equal(r.sans, other.sans) }

// apply makes this reading the game's.
func (r *reading) apply(g *Game) {
	g.Final, g.alphabet = r.position, r.alphabet
	g.Moves, r.moves = r.moves, g.Moves
	for i := range r.warnings {
		g.warn(r.warnings[i])
	}
	if r.respelt {
		sans := r.sans
		for i := range g.Tokens {
			if t := &g.Tokens[i]; t.Kind == pgn.Move {
				t.Value, sans = sans[0], sans[1:]
			}
		}
	}
}
