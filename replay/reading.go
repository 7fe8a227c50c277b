package replay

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
	moves    []rules.Move // the main line
	sans     []uint64     // the canonical SAN of every move, in the order of the tokens
	respelt  bool         // some of sans differ from their tokens
	initials uint64       // a bit for the first letter of each of sans
	warnings []Diagnostic
	// pawnLetter is set if a pawn was written as P, which may be a Dutch knight.
	pawnLetter bool
	capitals   tristate

	failed     bool
	fault      Diagnostic
	faultToken int

	line  line
	outer []line
}

// line is where a line of play stands.
type line struct {
	before, after rules.Position // around its last move; after is kept only while a variation is read
	token, san    int            // that move's indexes, with token -1 before the first
	open          int            // the token of the parenthesis that interrupts it
	sansAtOpen    int
}

type tristate uint8

const (
	unknown tristate = iota
	no
	yes
)

func (r *reading) start(g *Game, a *alphabet) {
	r.alphabet, r.position = a, g.Start
	r.moves, r.sans, r.warnings, r.outer = r.moves[:0], r.sans[:0], r.warnings[:0], r.outer[:0]
	r.respelt, r.initials, r.pawnLetter, r.capitals, r.failed = a != english, 0, false, unknown, false
	r.line.token = -1
}

// read plays the whole game, and reports whether it is legal.
func (r *reading) read(g *Game, a *alphabet) bool {
	r.start(g, a)
	return r.play(g, 0)
}

// play plays the tokens from an index on, up to the first fault.
func (r *reading) play(g *Game, from int) bool {
	tokens, foreign, branching := g.Tokens, r.alphabet != english, g.HasVariations()
	for i := from; uint(i) < uint(len(tokens)); i++ {
		t := &tokens[i]
		if t.Kind != pgn.Move {
			if t.Kind > pgn.Glyph {
				r.follow(g, i)
			}
			continue
		}
		if branching {
			r.line.before = r.position
		}
		san := t.Value
		if foreign {
			san = r.alphabet.anglicise(san)
		}
		m := r.position.PlayPacked(san)
		if m == 0 {
			if m, san = r.playLoosely(g, i); m == 0 {
				return false
			}
		}
		r.initials |= 1 << (san & 63)
		r.line.token, r.line.san = i, len(r.sans)
		r.sans = append(r.sans, san)
		if len(r.outer) == 0 {
			r.moves = append(r.moves, m)
		}
	}
	r.endLine(g)
	return true
}

// follow enters and leaves variations.
func (r *reading) follow(g *Game, i int) {
	switch t := g.Tokens[i]; t.Kind {
	case pgn.Open:
		r.line.after, r.line.open, r.line.sansAtOpen = r.position, i, len(r.sans)
		r.outer = append(r.outer, r.line)
		if r.line.token >= 0 {
			r.position, r.line.token = r.line.before, -1
		}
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

func (r *reading) leave() {
	last := len(r.outer) - 1
	r.line, r.outer = r.outer[last], r.outer[:last]
	r.position = r.line.after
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
